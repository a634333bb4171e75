package org.partitionlab.runner.internal.study;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.partitionlab.course.internal.catalog.DrillFolder;
import org.partitionlab.course.internal.progress.ProgressFile;
import org.partitionlab.support.internal.AtomicFile;
import org.partitionlab.support.internal.Folders;
import org.partitionlab.support.internal.LabException;
import org.partitionlab.support.internal.UserText;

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
        // Whatever the source calls its folders, a user's progress must stay in the same one.
        Map<Path, String> wanted = DrillFolder.handedOut(source, DrillFolder::name);
        for (Map.Entry<Path, String> file : wanted.entrySet()) {
            Path copy = own.resolve(file.getKey());
            if (Files.notExists(copy) || !UserText.read(copy).equals(file.getValue())) {
                Files.createDirectories(requireNonNull(copy.getParent()));
                AtomicFile.write(copy, file.getValue());
            }
        }
        for (Path file : Folders.entries(own.resolve(DrillFolder.DRILLS))
                .flatMap(Folders::entries)
                .toList()) {
            if (file.toString().matches(".*\\.(java|adoc)") && !wanted.containsKey(own.relativize(file))) {
                Files.deleteIfExists(file);
            }
        }
        // Progress that is in the package belongs to whoever could write it there.
        for (DrillFolder drill : DrillFolder.all(source)) {
            Path progress = drill.progressFolder().resolve(ProgressFile.NAME);
            Path kept = new DrillFolder(own, drill.name()).folder().resolve(ProgressFile.NAME);
            if (Files.isWritable(progress) && Files.notExists(kept)) {
                AtomicFile.write(kept, Files.readAllBytes(progress));
            }
        }
    }
}
