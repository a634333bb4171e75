package org.partitionlab.classroom.internal.marking;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.groupingBy;

import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.apache.commons.io.function.Uncheck;
import org.partitionlab.support.internal.OnExit;

/** A zip's entries. Its own names are never used as paths, so it cannot write anywhere. */
record InZip(ZipFile zip) implements Entry.Folder {
    /** The format's own encoding, for a name that is not flagged as UTF-8. It gives each byte a letter. */
    private static final Charset UNFLAGGED = Charset.forName("IBM437");

    static InZip open(Path file, int mode) throws IOException {
        return new InZip(new ZipFile(file.toFile(), mode, UNFLAGGED));
    }

    @Override
    public int packed() {
        return zip.size();
    }

    @Override
    public List<Entry> list(Entry self) {
        return new Folder(zip, zip.stream().map(Packed::of).toList(), 0).list(self);
    }

    @Override
    public void close() {
        Uncheck.run(zip::close);
    }

    /** An entry, with its name in parts. */
    private record Packed(List<String> parts, ZipEntry entry, boolean folder) {
        static Packed of(ZipEntry entry) {
            String name = entry.getName();
            boolean folder = name.endsWith("/") || name.endsWith("\\");
            List<String> parts = Stream.of(name.split("[/\\\\]", -1))
                    .filter(part -> !part.matches("\\.{0,2}"))
                    .map(Packed::asWritten)
                    .toList();
            return new Packed(parts.isEmpty() && !folder ? List.of("..") : parts, entry, folder);
        }

        /** Finder writes names in UTF-8, and does not flag them. Each name is judged alone, so none changes another. */
        private static String asWritten(String name) {
            byte[] bytes = name.getBytes(UNFLAGGED);
            String utf8 = new String(bytes, UTF_8);
            return new String(bytes, UNFLAGGED).equals(name) && utf8.indexOf('\uFFFD') < 0 ? utf8 : name;
        }
    }

    /** A zip has no folders, only names: these are the entries below one, whose own name is part {@code depth - 1}. */
    private record Folder(ZipFile zip, List<Packed> below, int depth) implements Entry.Folder {
        private record Child(String name, boolean folder) {}

        @Override
        public int packed() {
            return below.size();
        }

        @Override
        public List<Entry> list(Entry self) {
            return below.stream()
                    .filter(one -> one.parts().size() > depth)
                    .collect(groupingBy(one -> new Child(
                            one.parts().get(depth), one.folder() || one.parts().size() > depth + 1)))
                    .entrySet()
                    .stream()
                    .map(child -> self.child(child.getKey().name(), sourceOf(child.getKey(), child.getValue())))
                    .sorted(Comparator.comparing(Entry::name).thenComparing(entry -> !entry.isFolder()))
                    .toList();
        }

        private Entry.Source sourceOf(Child child, List<Packed> all) {
            if (child.folder()) {
                return new Folder(zip, all, depth + 1);
            }
            return all.size() > 1
                    ? new Entry.Refused(Reason.SAME_NAME)
                    : new File(zip, all.get(0).entry());
        }
    }

    private record File(ZipFile zip, ZipEntry entry) implements Entry.File {
        @Override
        public long size() {
            return Math.max(0, entry.getSize());
        }

        @Override
        public byte[] read(int most) throws Unreadable {
            CRC32 sum = new CRC32();
            try (InputStream in = new CheckedInputStream(zip.getInputStream(entry), sum)) {
                byte[] bytes = in.readNBytes((int) Math.min(most, size()));
                // ZipFile does not check this, and a damaged answer would be marked as a wrong one.
                if (size() <= most && sum.getValue() != entry.getCrc()) {
                    throw new Unreadable(Reason.DAMAGED);
                }
                return bytes;
            } catch (IOException e) {
                throw new Unreadable(Reason.DAMAGED);
            }
        }

        @Override
        public Entry.Folder unzip() throws IOException {
            Path copy = Files.createTempFile("partition-lab-", ".zip");
            OnExit onExit = new OnExit(() -> Files.deleteIfExists(copy));
            try (InputStream in = zip.getInputStream(entry);
                    FileChannel out = FileChannel.open(copy, StandardOpenOption.WRITE)) {
                out.transferFrom(Channels.newChannel(in), 0, size());
                return open(copy, ZipFile.OPEN_READ | ZipFile.OPEN_DELETE);
            } finally {
                onExit.cancel();
                Files.deleteIfExists(copy);
            }
        }
    }
}
