package org.partitionlab.classroom.internal.marking;

import static java.text.Normalizer.Form.NFC;

import java.io.IOException;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * A file, a folder or a zip of the input, which has not been read.
 *
 * @param path its folders and its name, through any zips. It starts with the input's own name.
 * @param zipped whether it lies in a zip
 */
record Entry(List<String> path, Source source, boolean zipped) {

    /** All that the rules know of where an entry is, so they are the same on a disk, in a zip and in memory. */
    sealed interface Source {}

    non-sealed interface Folder extends Source {
        /** What it directly holds, in order of name, each as a {@link Entry#child} of {@code self}. */
        List<Entry> list(Entry self) throws IOException;

        /** How many entries of a zip lie below it. */
        default int packed() {
            return 0;
        }

        default void close() {}
    }

    non-sealed interface File extends Source {
        long size();

        /** Its first bytes, or all if it has no more. */
        byte[] read(int most) throws Unreadable;

        /** Opens it as a zip, which the caller closes. */
        Folder unzip() throws IOException;
    }

    /** Its listing already shows that it cannot be used. */
    record Refused(Reason reason) implements Source {}

    Entry {
        // macOS stores a Korean syllable or an accented letter in pieces, which no class list would match.
        path = path.stream().map(name -> Normalizer.normalize(name, NFC)).toList();
    }

    Entry child(String name, Source of) {
        return new Entry(Stream.concat(path.stream(), Stream.of(name)).toList(), of, zipped || isZip());
    }

    String name() {
        return path.get(path.size() - 1);
    }

    /** Without its extension. A dot in a folder's name, as in {@code j.kim}, starts none. */
    String plainName() {
        if (source instanceof Refused) {
            return Name.plain(name());
        }
        return isFolder() ? name() : Name.withoutExtension(name());
    }

    /** As the instructor finds it in the input. */
    String shown() {
        return String.join("/", path.subList(Math.min(1, path.size() - 1), path.size())) + (isFolder() ? "/" : "");
    }

    boolean isFolder() {
        return source instanceof Folder;
    }

    boolean isZip() {
        return source instanceof File && name().toLowerCase(Locale.ROOT).endsWith(".zip");
    }

    boolean isContainer() {
        return isFolder() || isZip();
    }
}
