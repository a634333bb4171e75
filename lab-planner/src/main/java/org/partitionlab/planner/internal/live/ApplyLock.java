package org.partitionlab.planner.internal.live;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.jspecify.annotations.Nullable;
import org.partitionlab.support.internal.LabException;

/**
 * Keeps a second apply away from the journals that one folder has for one cluster. The system releases it when the
 * process ends, however that happens.
 */
final class ApplyLock implements AutoCloseable {

    private final Path file;
    private final @Nullable FileChannel channel;

    /** In a read-only folder it locks nothing, since no apply can begin there. */
    ApplyLock(JobFiles files, Cluster cluster) throws IOException {
        file = files.folder().resolve(".apply-" + cluster.id().replaceAll("[^\\w-]", "_") + ".lock");
        channel = Files.isWritable(files.folder())
                ? FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE)
                : null;
        if (channel != null && !acquire(channel)) {
            channel.close();
            throw new LabException("Another apply is running from this folder on " + cluster.name()
                    + ", and nothing was changed. Wait for it, or stop it with Ctrl-C.");
        }
    }

    private static boolean acquire(FileChannel channel) throws IOException {
        try {
            // A file with content is one that its holder has just deleted. A lock on it would exclude nobody.
            return channel.tryLock() != null && channel.size() == 0;
        } catch (OverlappingFileLockException heldInThisJvm) {
            return false;
        }
    }

    @Override
    public void close() throws IOException {
        if (channel != null) {
            try (FileChannel held = channel) {
                Files.deleteIfExists(file);
                held.write(ByteBuffer.allocate(1));
            }
        }
    }
}
