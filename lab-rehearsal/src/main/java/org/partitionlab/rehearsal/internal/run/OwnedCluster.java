package org.partitionlab.rehearsal.internal.run;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.partitionlab.cluster.LabCluster;
import org.partitionlab.cluster.LabClusterException;
import org.partitionlab.cluster.internal.KafkaLog;
import org.partitionlab.support.internal.DiskSpace;
import org.partitionlab.support.internal.LockedFolder;
import org.partitionlab.support.internal.OnExit;

/** A command's cluster and Kafka's log, of which nothing is left when the command ends, also by a signal. */
public final class OwnedCluster implements AutoCloseable {

    private final LockedFolder folder;
    private final OnExit onExit;
    private volatile @Nullable LabCluster cluster;
    private volatile boolean closed;

    public OwnedCluster() throws IOException {
        DiskSpace.requireTemporary();
        folder = LockedFolder.temporary("partition-lab-rehearsal-");
        onExit = new OnExit(this::end);
        KafkaLog.sendTo(folder().resolve(KafkaLog.FILE_NAME));
    }

    /** A temporary one, for the command's own files. */
    public Path folder() {
        return folder.path();
    }

    /** A signal waits for the start to end. */
    public synchronized LabCluster open(Supplier<LabCluster> start) throws InterruptedException {
        requireOpen();
        cluster = start.get();
        return cluster;
    }

    public LabCluster cluster() throws InterruptedException {
        requireOpen();
        return last();
    }

    /** The cluster, though it may be closed. */
    public LabCluster last() {
        return requireNonNull(cluster);
    }

    /** Throws after a signal, or with a full disk: what has broken since is no finding. */
    public void requireSound() throws InterruptedException {
        requireOpen();
        DiskSpace.requireTemporary();
    }

    private void requireOpen() throws InterruptedException {
        if (closed) {
            throw new InterruptedException();
        }
    }

    public void copyLogTo(Path output) throws IOException {
        Files.copy(
                folder().resolve(KafkaLog.FILE_NAME),
                output.resolve(KafkaLog.FILE_NAME),
                StandardCopyOption.REPLACE_EXISTING);
    }

    @Override
    public void close() throws IOException {
        onExit.cancel();
        end();
    }

    private synchronized void end() throws IOException {
        closed = true;
        try {
            if (cluster != null) {
                cluster.close();
            }
        } catch (LabClusterException haltedOrSlow) {
            KafkaLog.note(haltedOrSlow);
        } finally {
            folder.delete();
        }
    }
}
