package org.partitionlab.runner.internal.sandbox;

import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.stream.Stream;
import org.partitionlab.support.internal.DiskSpace;
import org.partitionlab.support.internal.LockedFolder;
import org.partitionlab.support.internal.OnExit;

/**
 * Copies of all that a sandbox gets from the lab: its libraries, and each exercise's lesson, stub and check. So no
 * folder of the course or of the user's is ever mounted. Nothing of a student's is here.
 */
final class Supplies implements AutoCloseable {
    private final LockedFolder folder = LockedFolder.temporary(reachable(), "partition-lab-sandbox-");
    private final OnExit onExit = new OnExit(folder::delete);

    Supplies() throws IOException {
        Path etc = Files.createDirectory(folder.path().resolve("etc"));
        Files.writeString(etc.resolve("hosts"), "127.0.0.1 localhost\n");
        Files.writeString(etc.resolve("passwd"), "student:x:%1$s:%1$s::/tmp:/bin/bash\n".formatted(Bubblewrap.NOBODY));
        for (Path path : List.of(folder.path(), etc, etc.resolve("hosts"), etc.resolve("passwd"))) {
            share(path);
        }
    }

    /** Under root, the sandbox is another user, to whom a private TMPDIR is closed. */
    private static Path reachable() throws IOException {
        Path wanted = DiskSpace.temporaryFolder().toRealPath();
        for (Path above = wanted; above != null && Bubblewrap.isRoot(); above = above.getParent()) {
            if (!Files.getPosixFilePermissions(above).contains(PosixFilePermission.OTHERS_EXECUTE)) {
                return Path.of("/tmp");
            }
        }
        return wanted;
    }

    Path path() {
        return folder.path();
    }

    /** Copies a file or a folder to this place, unless that was done before. Returns its path in the sandbox. */
    synchronized Path add(Path source, Path place) throws IOException {
        Path target = folder.path().resolve(place);
        if (Files.notExists(target) && Files.exists(source)) {
            for (int names = 1; names < place.getNameCount(); names++) {
                share(Files.createDirectories(folder.path().resolve(place.subpath(0, names))));
            }
            try (Stream<Path> files = Files.walk(source, FileVisitOption.FOLLOW_LINKS)) {
                for (Path file : files.toList()) {
                    Path copy = target.resolve(source.relativize(file));
                    share(Files.isDirectory(file) ? Files.createDirectory(copy) : Files.copy(file, copy));
                }
            }
        }
        return Bubblewrap.LAB.resolve(place);
    }

    /** Under root, the sandbox is another user. */
    private static void share(Path path) throws IOException {
        Files.setPosixFilePermissions(
                path, PosixFilePermissions.fromString(Files.isDirectory(path) ? "rwxr-xr-x" : "rw-r--r--"));
    }

    @Override
    public void close() throws IOException {
        if (onExit.cancel()) {
            folder.delete();
        }
    }
}
