package org.partitionlab.support.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;

/** Writes a file so that a reader, or a run after a crash, finds the old content or the new one, never half. */
public final class AtomicFile {
    private AtomicFile() {}

    /** The content is on the disk when this returns. */
    public static void write(Path file, byte[] content) throws IOException {
        Path draft = file.resolveSibling(
                file.getFileName() + "." + ProcessHandle.current().pid() + ".tmp");
        try {
            Files.write(
                    draft,
                    content,
                    StandardOpenOption.CREATE,
                    StandardOpenOption.TRUNCATE_EXISTING,
                    StandardOpenOption.SYNC);
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } catch (AccessDeniedException e) {
            // The draft's name would mean nothing to the user.
            throw new AccessDeniedException(file.toString(), null, e.getReason());
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    /** Writes text as UTF-8. */
    public static void write(Path file, String content) throws IOException {
        write(file, content.getBytes(UTF_8));
    }
}
