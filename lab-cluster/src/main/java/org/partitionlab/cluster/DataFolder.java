package org.partitionlab.cluster;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.partitionlab.support.internal.DiskSpace;
import org.partitionlab.support.internal.Folders;
import org.partitionlab.support.internal.LockedFolder;

/** The folder that holds one cluster's files: a temporary one, or the user's own, which outlasts the cluster. */
final class DataFolder implements AutoCloseable {
    private final LockedFolder locked;
    private final BrokerRoster roster;
    private volatile Disposal disposal;

    private enum Disposal {
        KEEP,
        EMPTY,
        DELETE
    }

    private DataFolder(LockedFolder locked, BrokerRoster roster, Disposal disposal) {
        this.locked = locked;
        this.roster = roster;
        this.disposal = disposal;
    }

    static DataFolder temporary() {
        requireUsable(DiskSpace.temporaryFolder());
        try {
            LockedFolder locked = LockedFolder.temporary("partition-lab-cluster-");
            return new DataFolder(locked, BrokerRoster.in(locked.path()), Disposal.DELETE);
        } catch (IOException e) {
            throw new LabClusterException("Cannot create a folder in " + DiskSpace.temporaryFolder() + ": " + e, e);
        }
    }

    /** Until {@link #started}, closing puts a new or empty folder back as it was. */
    static DataFolder at(Path given) {
        boolean existed = Files.exists(given);
        String[] names = given.toFile().list();
        boolean ours = LockedFolder.hasLockFile(given);
        if (existed && !ours && (names == null || names.length > 0)) {
            throw new LabClusterException(given
                    + " is not a lab cluster's directory, and nothing in it was touched."
                    + " Give a new or empty directory.");
        }
        requireUsable(given);
        try {
            Path root = Files.createDirectories(given).toRealPath();
            BrokerRoster roster = BrokerRoster.in(root);
            return new DataFolder(
                    LockedFolder.at(root)
                            .orElseThrow(() -> new LabClusterException(
                                    given + " is in use by another lab cluster. Stop that one first.")),
                    roster,
                    ours ? Disposal.KEEP : existed ? Disposal.EMPTY : Disposal.DELETE);
        } catch (IOException e) {
            throw new LabClusterException("Cannot use " + given + ": " + e, e);
        }
    }

    private static void requireUsable(Path folder) {
        if (folder.toAbsolutePath().toString().contains(",")) {
            throw new LabClusterException(
                    folder.toAbsolutePath() + " has a comma in its path, which Kafka would take for two directories.");
        }
        DiskSpace.full(folder).ifPresent(sentence -> {
            throw LabClusterException.fullDisk(sentence);
        });
    }

    /** The failure, or in its place the full disk that explains it. Ask before the folder is deleted. */
    RuntimeException explain(RuntimeException failure) {
        return DiskSpace.full(root())
                .<RuntimeException>map(sentence -> {
                    LabClusterException full = LabClusterException.fullDisk(sentence);
                    full.addSuppressed(failure);
                    return full;
                })
                .orElse(failure);
    }

    BrokerRoster roster() {
        return roster;
    }

    Path root() {
        return locked.path();
    }

    /** Keeps a temporary folder. */
    void keep() {
        disposal = Disposal.KEEP;
        try {
            locked.removeLockFile();
        } catch (IOException e) {
            throw new LabClusterException("Cannot keep " + root() + ": " + e, e);
        }
    }

    /** The user's folder is worth keeping from here on. */
    void started() {
        disposal = Disposal.KEEP;
    }

    Path folder(String name) {
        try {
            return Files.createDirectories(root().resolve(name));
        } catch (IOException e) {
            throw new LabClusterException("Cannot create " + root().resolve(name) + ": " + e, e);
        }
    }

    @Override
    public void close() {
        try (locked) {
            if (disposal == Disposal.DELETE) {
                locked.delete();
            } else if (disposal == Disposal.EMPTY) {
                locked.empty();
            }
        } catch (IOException | UncheckedIOException e) {
            throw new LabClusterException("Cannot clean up " + root() + ": " + e, e);
        }
    }

    static void delete(Path folder) {
        try {
            Folders.delete(folder);
        } catch (IOException | UncheckedIOException e) {
            throw new LabClusterException("Cannot delete " + folder + ": " + e, e);
        }
    }
}
