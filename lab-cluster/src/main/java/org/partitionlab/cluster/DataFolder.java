package org.partitionlab.cluster;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.partitionlab.support.internal.Folders;

/**
 * The folder that holds one cluster's files: a temporary one, or the user's own, which outlasts the cluster.
 *
 * <p>A cluster holds a lock on its folder, which the system releases even when the JVM is killed. That keeps a second
 * cluster out, and tells which temporary folders are left over.
 */
final class DataFolder implements AutoCloseable {
    private static final String PREFIX = "partition-lab-cluster-";
    private static final String LOCK = ".partition-lab.lock";

    /** Closing any channel to a file drops this JVM's lock on it, so folders in use here are never even opened. */
    private static final Set<Path> IN_USE = ConcurrentHashMap.newKeySet();

    private final Path root;
    private final FileChannel lock;
    private final BrokerRoster roster;
    private volatile Disposal disposal;

    private enum Disposal {
        KEEP,
        EMPTY,
        DELETE
    }

    private DataFolder(Path root, FileChannel lock, BrokerRoster roster, Disposal disposal) {
        this.root = root;
        this.lock = lock;
        this.roster = roster;
        this.disposal = disposal;
    }

    static DataFolder temporary() {
        try {
            Path root = Files.createTempDirectory(PREFIX).toRealPath();
            IN_USE.add(root);
            // Locked before it gets its name, so that no other JVM finds it unlocked and sweeps it up.
            FileChannel lock = lock(root.resolve(LOCK + ".new")).orElseThrow();
            Files.move(root.resolve(LOCK + ".new"), root.resolve(LOCK));
            sweep(requireNonNull(root.getParent()));
            return new DataFolder(root, lock, BrokerRoster.in(root), Disposal.DELETE);
        } catch (IOException e) {
            throw new LabClusterException(
                    "Cannot create a folder in " + System.getProperty("java.io.tmpdir") + ": " + e, e);
        }
    }

    /** Until {@link #started}, closing puts a new or empty folder back as it was. */
    static DataFolder at(Path given) {
        boolean existed = Files.exists(given);
        String[] names = given.toFile().list();
        boolean ours = Files.exists(given.resolve(LOCK));
        if (existed && !ours && (names == null || names.length > 0)) {
            throw new LabClusterException(given
                    + " is not a lab cluster's directory, and nothing in it was touched."
                    + " Give a new or empty directory.");
        }
        if (given.toAbsolutePath().toString().contains(",")) {
            throw new LabClusterException(
                    given.toAbsolutePath() + " has a comma in its path, which Kafka would take for two directories.");
        }
        try {
            Path root = Files.createDirectories(given).toRealPath();
            BrokerRoster roster = BrokerRoster.in(root);
            boolean freeHere = IN_USE.add(root);
            Optional<FileChannel> lock = Optional.empty();
            try {
                lock = freeHere ? lock(root.resolve(LOCK)) : lock;
            } finally {
                if (freeHere && lock.isEmpty()) {
                    IN_USE.remove(root);
                }
            }
            return new DataFolder(
                    root,
                    lock.orElseThrow(() ->
                            new LabClusterException(given + " is in use by another lab cluster. Stop that one first.")),
                    roster,
                    ours ? Disposal.KEEP : existed ? Disposal.EMPTY : Disposal.DELETE);
        } catch (IOException e) {
            throw new LabClusterException("Cannot use " + given + ": " + e, e);
        }
    }

    BrokerRoster roster() {
        return roster;
    }

    Path root() {
        return root;
    }

    /** Keeps a temporary folder. Without its lock file, no later start takes it for a leftover. */
    void keep() {
        disposal = Disposal.KEEP;
        delete(root.resolve(LOCK));
    }

    /** The user's folder is worth keeping from here on. */
    void started() {
        disposal = Disposal.KEEP;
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
        try (lock) {
            if (disposal != Disposal.KEEP) {
                Stream.of(requireNonNull(root.toFile().listFiles()))
                        .filter(file -> !file.getName().equals(LOCK))
                        .forEach(file -> delete(file.toPath()));
                delete(disposal == Disposal.DELETE ? root : root.resolve(LOCK));
            }
        } catch (IOException e) {
            throw new LabClusterException("Cannot release " + root + ": " + e, e);
        } finally {
            IN_USE.remove(root);
        }
    }

    static void delete(Path folder) {
        try {
            Folders.delete(folder);
        } catch (IOException | UncheckedIOException e) {
            throw new LabClusterException("Cannot delete " + folder + ": " + e, e);
        }
    }

    /** Deletes the temporary folders of clusters whose JVM was killed. */
    private static synchronized void sweep(Path parent) throws IOException {
        try (DirectoryStream<Path> folders = Files.newDirectoryStream(parent, PREFIX + "[0-9]*")) {
            for (Path folder : folders) {
                if (!IN_USE.contains(folder)
                        && Files.isDirectory(folder, LinkOption.NOFOLLOW_LINKS)
                        && Files.isWritable(folder.resolve(LOCK))) {
                    sweepOne(folder);
                }
            }
        }
    }

    private static void sweepOne(Path folder) {
        try (FileChannel channel = FileChannel.open(folder.resolve(LOCK), StandardOpenOption.WRITE)) {
            if (channel.tryLock() != null) {
                Folders.delete(folder);
            }
        } catch (IOException | UncheckedIOException | OverlappingFileLockException e) {
            // Another JVM is sweeping it too. A leftover must never keep a new cluster from starting.
        }
    }

    private static Optional<FileChannel> lock(Path file) throws IOException {
        FileChannel channel = FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        if (channel.tryLock() == null) {
            channel.close();
            return Optional.empty();
        }
        return Optional.of(channel);
    }
}
