package org.partitionlab.support.internal;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;

/**
 * Tells whether a full disk is behind a failure. Kafka, javac and bash each report one in their own way, or not at all,
 * so this asks the disk. Ask before cleaning up, since that makes room again.
 */
public final class DiskSpace {
    /** Not zero: between a failed write and the question, another cluster may have been deleted. */
    private static final long LEAST_FREE = 5_000_000;

    /** How the names of the lab's temporary folders start. They are gone by the time that a message is read. */
    private static final String OWN_FOLDER = "partition-lab-";

    private DiskSpace() {}

    /** Where this JVM makes its temporary files. */
    public static Path temporaryFolder() {
        return Path.of(System.getProperty("java.io.tmpdir")).toAbsolutePath();
    }

    /**
     * A warning, if TMPDIR names another folder than this JVM was started with. The launcher unsets one that it
     * refuses, so that no program which the lab starts takes it, and passes it as a property.
     */
    public static Optional<String> unusedVariable() {
        String wanted = System.getProperty("lab.refusedTmpdir", System.getenv().getOrDefault("TMPDIR", ""));
        if (wanted.isEmpty() || isTemporary(Path.of(wanted))) {
            return Optional.empty();
        }
        String why = "";
        if (!Files.isDirectory(Path.of(wanted))) {
            why = ", since there is no such folder";
        } else if (!Files.isWritable(Path.of(wanted))) {
            why = ", since you cannot write to it";
        } else if (wanted.matches("(?s).*[,:].*")) {
            why = ", since its path has a comma or a colon";
        }
        return Optional.of("warning: TMPDIR=" + wanted + " is not used" + why + ". Temporary files go to "
                + temporaryFolder() + ".");
    }

    /** The sentence for the user, if the temporary disk is full. */
    public static Optional<String> temporaryFull() {
        return full(temporaryFolder());
    }

    /** Throws a {@link LabException} with that sentence, if the temporary disk is full. */
    public static void requireTemporary() {
        temporaryFull().ifPresent(sentence -> {
            throw new LabException(sentence, new FullDiskException(sentence));
        });
    }

    /** The sentence for the user, if the disk of this folder is full. */
    public static Optional<String> full(Path folder) {
        if (!isFull(folder)) {
            return Optional.empty();
        }
        Path shown = lasting(folder);
        return Optional.of(
                isTemporary(shown)
                        ? "The temporary disk at " + shown
                                + " is full: free some space there, or set TMPDIR to a folder on another disk."
                        : "The disk at " + shown + " is full: free some space there.");
    }

    private static boolean isTemporary(Path folder) {
        try {
            return Files.isSameFile(folder, lasting(temporaryFolder()));
        } catch (IOException missing) {
            return false;
        }
    }

    private static Path lasting(Path folder) {
        return Stream.iterate(folder, Objects::nonNull, Path::getParent)
                .filter(path -> !String.valueOf(path.getFileName()).startsWith(OWN_FOLDER))
                .findFirst()
                .orElse(folder);
    }

    private static boolean isFull(Path folder) {
        if (!Files.isDirectory(folder) || !Files.isWritable(folder)) {
            return false;
        }
        // A file system that does not state its size gives 0 for both.
        if (folder.toFile().getTotalSpace() > 0 && folder.toFile().getUsableSpace() < LEAST_FREE) {
            return true;
        }
        // A JVM that ended during the write would leave the file behind. So its end waits, or there is no write.
        CompletableFuture<Boolean> refused = new CompletableFuture<>();
        OnExit waiting;
        try {
            waiting = new OnExit(refused::join);
        } catch (IllegalStateException ending) {
            return false;
        }
        try {
            refused.complete(refusesAWrite(folder));
            return refused.join();
        } finally {
            refused.complete(false);
            waiting.cancel();
        }
    }

    /** A quota, or a lack of inodes, shows only in a write. */
    private static boolean refusesAWrite(Path folder) {
        try {
            Path probe = Files.createTempFile(folder, OWN_FOLDER, ".probe");
            // Not a channel, which would fail on a thread that was interrupted.
            try (OutputStream out = new FileOutputStream(probe.toFile())) {
                out.write(new byte[64 * 1024]);
            } finally {
                Files.deleteIfExists(probe);
            }
            return false;
        } catch (IOException refused) {
            return Files.isDirectory(folder);
        }
    }
}
