package org.partitionlab.classroom.internal.marking;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;
import org.partitionlab.classroom.internal.marking.Entry.Packed;
import org.partitionlab.support.internal.OnExit;

/**
 * What a folder or a zip directly holds, in order of name. It can be read until this is closed. A zip's own names are
 * never used as paths, so it cannot write anywhere.
 */
record Listing(List<Entry> entries, @Nullable ZipFile zip) implements Closeable {
    /** The format's own encoding, for a name that is not flagged as UTF-8. It gives each byte a letter. */
    private static final Charset UNFLAGGED = Charset.forName("IBM437");

    static Listing of(Entry container, Allowance allowance) throws Unreadable {
        try {
            if (container.source() instanceof Entry.DiskFolder disk) {
                return new Listing(onDisk(container, disk.folder()), null);
            }
            if (container.source() instanceof Entry.ZipFolder folder) {
                return new Listing(inZip(container, folder), null);
            }
            return ofZip(container, open(container.source(), allowance), allowance);
        } catch (ZipException | EOFException | IllegalArgumentException e) {
            throw new Unreadable(Reason.BAD_ZIP);
        } catch (IOException | UncheckedIOException e) {
            throw new Unreadable(Reason.CANNOT_READ);
        }
    }

    private static List<Entry> onDisk(Entry parent, Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.sorted()
                    .map(file -> parent.child(file.getFileName().toString(), sourceOf(file, parent)))
                    .toList();
        }
    }

    private static Entry.Source sourceOf(Path file, Entry parent) {
        // The instructor may link a student's folder in. A link within that is the student's, and could lead anywhere.
        if (Files.isSymbolicLink(file) && parent.path().size() > 1) {
            boolean work = Files.isDirectory(file)
                    || FileKind.of(file.getFileName().toString()).isWork();
            return new Entry.Refused(work ? Reason.LINKED_WORK : Reason.LINK);
        }
        if (Files.isDirectory(file)) {
            return new Entry.DiskFolder(file);
        }
        return Files.isRegularFile(file) ? new Entry.DiskFile(file) : new Entry.Refused(Reason.CANNOT_READ);
    }

    private static ZipFile open(Entry.Source source, Allowance allowance) throws IOException, Unreadable {
        if (source instanceof Entry.DiskFile disk) {
            return new ZipFile(disk.file().toFile(), UNFLAGGED);
        }
        Entry.ZippedFile inner = (Entry.ZippedFile) source;
        allowance.unpack(inner.entry().getSize());
        allowance.check();
        Path copy = Files.createTempFile("partition-lab-", ".zip");
        OnExit onExit = new OnExit(() -> Files.deleteIfExists(copy));
        try (InputStream in = inner.zip().getInputStream(inner.entry());
                FileChannel out = FileChannel.open(copy, StandardOpenOption.WRITE)) {
            out.transferFrom(Channels.newChannel(in), 0, inner.entry().getSize());
            return new ZipFile(copy.toFile(), ZipFile.OPEN_READ | ZipFile.OPEN_DELETE, UNFLAGGED);
        } finally {
            onExit.cancel();
            Files.deleteIfExists(copy);
        }
    }

    private static Listing ofZip(Entry container, ZipFile zip, Allowance allowance) throws IOException, Unreadable {
        try {
            // These are counted before they are listed. Those of the class's zip count where a student has them.
            allowance.list(zip.size());
            allowance.check();
            if (zip.size() == 0) {
                throw new Unreadable(Reason.EMPTY);
            }
            List<Packed> all = zip.stream().map(Listing::packed).toList();
            return new Listing(inZip(container, new Entry.ZipFolder(zip, all, 0)), zip);
        } catch (Unreadable | RuntimeException e) {
            zip.close();
            throw e;
        }
    }

    private static Packed packed(ZipEntry entry) {
        String name = entry.getName();
        boolean folder = name.endsWith("/") || name.endsWith("\\");
        List<String> parts = Stream.of(name.split("[/\\\\]", -1))
                .filter(part -> !part.matches("\\.{0,2}"))
                .map(Listing::asWritten)
                .toList();
        return new Packed(parts.isEmpty() && !folder ? List.of("..") : parts, entry, folder);
    }

    /** Finder writes names in UTF-8, and does not flag them. Each name is judged alone, so none changes another. */
    private static String asWritten(String name) {
        byte[] bytes = name.getBytes(UNFLAGGED);
        String utf8 = new String(bytes, UTF_8);
        return new String(bytes, UNFLAGGED).equals(name) && utf8.indexOf('\uFFFD') < 0 ? utf8 : name;
    }

    private static List<Entry> inZip(Entry parent, Entry.ZipFolder folder) {
        int depth = folder.depth();
        Map<String, List<Packed>> folders = new TreeMap<>();
        Map<String, List<Packed>> files = new TreeMap<>();
        for (Packed packed : folder.below()) {
            if (packed.parts().size() > depth) {
                (packed.folder() || packed.parts().size() > depth + 1 ? folders : files)
                        .computeIfAbsent(packed.parts().get(depth), unused -> new ArrayList<>())
                        .add(packed);
            }
        }
        List<Entry> entries = new ArrayList<>();
        folders.forEach(
                (name, below) -> entries.add(parent.child(name, new Entry.ZipFolder(folder.zip(), below, depth + 1))));
        files.forEach((name, same) -> entries.add(parent.child(
                name,
                same.size() > 1
                        ? new Entry.Refused(Reason.SAME_NAME)
                        : new Entry.ZippedFile(folder.zip(), same.get(0).entry()))));
        entries.sort(Comparator.comparing(Entry::name));
        return entries;
    }

    @Override
    public void close() throws IOException {
        if (zip != null) {
            zip.close();
        }
    }
}
