package org.partitionlab.classroom.internal.marking;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipFile;

/** Entries on a disk. */
final class OnDisk {
    private OnDisk() {}

    static Entry.Source of(Path path) {
        try {
            if (Files.isRegularFile(path)) {
                return new File(path, Files.size(path));
            }
            return Files.isDirectory(path) ? new Folder(path) : new Entry.Refused(Reason.CANNOT_READ);
        } catch (IOException e) {
            return new Entry.Refused(Reason.CANNOT_READ);
        }
    }

    record Folder(Path path) implements Entry.Folder {
        @Override
        public List<Entry> list(Entry self) throws IOException {
            try (Stream<Path> files = Files.list(path)) {
                return files.sorted().map(file -> child(self, file)).toList();
            }
        }

        private static Entry child(Entry parent, Path file) {
            String name = file.getFileName().toString();
            // The instructor may link a student's folder in. A link within is the student's, and could lead anywhere.
            if (Files.isSymbolicLink(file) && parent.path().size() > 1) {
                boolean work = Files.isDirectory(file) || FileKind.of(name).isWork();
                return parent.child(name, new Entry.Refused(work ? Reason.LINKED_WORK : Reason.LINK));
            }
            return parent.child(name, of(file));
        }
    }

    private record File(Path path, long size) implements Entry.File {
        @Override
        public byte[] read(int most) throws Unreadable {
            try (InputStream in = Files.newInputStream(path)) {
                return in.readNBytes(most);
            } catch (IOException e) {
                throw new Unreadable(Reason.CANNOT_READ);
            }
        }

        @Override
        public Entry.Folder unzip() throws IOException {
            return InZip.open(path, ZipFile.OPEN_READ);
        }
    }
}
