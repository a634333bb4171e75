package org.partitionlab.cluster;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.Stream;

/** The temporary folder that holds one cluster's files. */
final class DataFolder implements AutoCloseable {
    private final Path root;

    private DataFolder(Path root) {
        this.root = root;
    }

    static DataFolder create() {
        try {
            return new DataFolder(Files.createTempDirectory("partition-lab-").toRealPath());
        } catch (IOException e) {
            throw new LabClusterException(
                    "Cannot create a folder in " + System.getProperty("java.io.tmpdir") + ": " + e, e);
        }
    }

    Path folder(String name) {
        try {
            return Files.createDirectories(root.resolve(name));
        } catch (IOException e) {
            throw new LabClusterException("Cannot create " + root.resolve(name) + ": " + e, e);
        }
    }

    @Override
    public void close() {
        delete(root);
    }

    static void delete(Path folder) {
        if (!Files.exists(folder)) {
            return;
        }
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.deleteIfExists(file);
            }
        } catch (IOException | UncheckedIOException e) {
            throw new LabClusterException("Cannot delete " + folder + ": " + e, e);
        }
    }
}
