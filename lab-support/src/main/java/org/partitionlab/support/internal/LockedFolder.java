package org.partitionlab.support.internal;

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

/**
 * A folder with a lock that the system releases even when the JVM is killed. That keeps a second user out, and tells
 * which temporary folders are left over.
 */
public final class LockedFolder implements AutoCloseable {
    private static final String LOCK = ".partition-lab.lock";

    /** Closing any channel to a file drops this JVM's lock on it, so folders in use here are never even opened. */
    private static final Set<Path> IN_USE = ConcurrentHashMap.newKeySet();

    private final Path path;
    private final FileChannel lock;

    private LockedFolder(Path path, FileChannel lock) {
        this.path = path;
        this.lock = lock;
    }

    /** Makes a temporary folder, and deletes those with this prefix whose JVM was killed. */
    public static LockedFolder temporary(String prefix) throws IOException {
        return temporary(DiskSpace.temporaryFolder(), prefix);
    }

    /** The same, in this folder. */
    public static LockedFolder temporary(Path parent, String prefix) throws IOException {
        Path path = Files.createTempDirectory(parent, prefix).toRealPath();
        IN_USE.add(path);
        // Locked before it gets its name, so that no other JVM finds it unlocked and sweeps it up.
        FileChannel lock = lock(path.resolve(LOCK + ".new")).orElseThrow();
        Files.move(path.resolve(LOCK + ".new"), path.resolve(LOCK));
        sweep(requireNonNull(path.getParent()), prefix);
        return new LockedFolder(path, lock);
    }

    /** Locks the folder with this real path. It is empty if somebody else has the lock. */
    public static Optional<LockedFolder> at(Path path) throws IOException {
        if (!IN_USE.add(path)) {
            return Optional.empty();
        }
        Optional<FileChannel> lock = Optional.empty();
        try {
            lock = lock(path.resolve(LOCK));
            return lock.map(held -> new LockedFolder(path, held));
        } finally {
            if (lock.isEmpty()) {
                IN_USE.remove(path);
            }
        }
    }

    public static boolean hasLockFile(Path folder) {
        return Files.exists(folder.resolve(LOCK));
    }

    public Path path() {
        return path;
    }

    /** Without its lock file, nobody takes the folder for a leftover. */
    public void removeLockFile() throws IOException {
        Files.deleteIfExists(path.resolve(LOCK));
    }

    /** The lock file goes last, so that a folder whose emptying is cut short is still swept up. */
    public void empty() throws IOException {
        try (DirectoryStream<Path> files = Files.newDirectoryStream(path, file -> !file.endsWith(LOCK))) {
            for (Path file : files) {
                Folders.delete(file);
            }
        }
        removeLockFile();
    }

    /** Deletes the folder, if it is still there, and releases it. */
    public void delete() throws IOException {
        try {
            if (Files.exists(path)) {
                empty();
                Folders.delete(path);
            }
        } finally {
            close();
        }
    }

    /** Releases the folder, and leaves its files. */
    @Override
    public void close() throws IOException {
        try {
            lock.close();
        } finally {
            IN_USE.remove(path);
        }
    }

    private static synchronized void sweep(Path parent, String prefix) throws IOException {
        try (DirectoryStream<Path> folders = Files.newDirectoryStream(parent, prefix + "[0-9]*")) {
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
            // Another JVM is sweeping it too. A leftover must never stop new work.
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
