package org.partitionlab.runner.internal.study;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.partitionlab.course.internal.catalog.DrillFolder;
import org.partitionlab.course.internal.progress.ProgressFile;
import org.partitionlab.support.internal.AtomicFile;
import org.partitionlab.support.internal.LabException;

/**
 * Gives a user drills to work in. A drill keeps its progress, its compiled classes and its log beside its sources. A
 * package may be read-only, and is shared by all users, so its drills are copied to the user's own folder.
 */
public final class OwnDrills {
    private OwnDrills() {}

    /** The drills of the course in {@code root} if the user can write there, or else an up-to-date copy. */
    public static Drills of(Path root, Path template, Map<String, String> environment) throws IOException {
        Path here = root.toAbsolutePath().normalize();
        boolean hasDrills = !DrillFolder.all(here).isEmpty();
        if (hasDrills && Files.isWritable(here)) {
            return new Drills(here);
        }
        Path source = hasDrills ? here : template.toAbsolutePath().normalize();
        if (DrillFolder.all(source).isEmpty()) {
            throw new LabException("There are no drills in " + source + ".");
        }
        Path own = userFolder(environment);
        try {
            Files.createDirectories(own.resolve(DrillFolder.DRILLS));
        } catch (IOException e) {
            throw new LabException(
                    "Your progress is kept in " + own + ", which cannot be created."
                            + " Set XDG_DATA_HOME to a folder that you can write to.",
                    e);
        }
        copy(source, own);
        return new Drills(own);
    }

    private static Path userFolder(Map<String, String> environment) {
        Path data = Path.of(environment.getOrDefault("XDG_DATA_HOME", ""));
        String home = environment.getOrDefault("HOME", "");
        return (data.isAbsolute()
                        ? data
                        : Path.of(home.isEmpty() ? System.getProperty("user.home") : home, ".local", "share"))
                .resolve("partition-lab")
                .toAbsolutePath()
                .normalize();
    }

    private static synchronized void copy(Path source, Path own) throws IOException {
        List<Path> wanted = DrillFolder.handedOut(source);
        for (Path file : wanted) {
            Path copy = own.resolve(file);
            if (Files.notExists(copy) || Files.mismatch(source.resolve(file), copy) >= 0) {
                Files.createDirectories(requireNonNull(copy.getParent()));
                AtomicFile.write(copy, Files.readAllBytes(source.resolve(file)));
            }
        }
        for (Path file : DrillFolder.handedOut(own)) {
            if (!wanted.contains(file)) {
                Files.deleteIfExists(own.resolve(file));
            }
        }
        // Progress that is in the package belongs to whoever could write it there.
        for (DrillFolder drill : DrillFolder.all(source)) {
            Path progress = drill.folder().resolve(ProgressFile.NAME);
            Path kept = own.resolve(source.relativize(progress));
            if (Files.isWritable(progress) && Files.notExists(kept)) {
                AtomicFile.write(kept, Files.readAllBytes(progress));
            }
        }
    }
}
