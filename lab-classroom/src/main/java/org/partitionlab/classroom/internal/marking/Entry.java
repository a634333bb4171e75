package org.partitionlab.classroom.internal.marking;

import java.nio.file.Path;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/**
 * A file, a folder or a zip of the input, which has not been read.
 *
 * @param path its folders and its name, through any zips. It starts with the input's own name.
 */
record Entry(List<String> path, Source source) {

    /** Where its content is. */
    sealed interface Source {}

    record DiskFolder(Path folder) implements Source {}

    record DiskFile(Path file) implements Source {}

    /** A zip has no folders, only names: these are the entries below one, whose own name is part {@code depth - 1}. */
    record ZipFolder(ZipFile zip, List<Packed> below, int depth) implements Source {}

    record ZippedFile(ZipFile zip, ZipEntry entry) implements Source {}

    /** Its listing already shows that it cannot be used. */
    record Refused(Reason reason) implements Source {}

    /** An entry of a zip, with its name in parts. */
    record Packed(List<String> parts, ZipEntry entry, boolean folder) {}

    String name() {
        return path.get(path.size() - 1);
    }

    /** As the instructor finds it in the input. */
    String shown() {
        return String.join("/", path.subList(Math.min(1, path.size() - 1), path.size()));
    }

    boolean isFolder() {
        return source instanceof DiskFolder || source instanceof ZipFolder;
    }

    boolean isZip() {
        return (source instanceof DiskFile || source instanceof ZippedFile)
                && name().toLowerCase(Locale.ROOT).endsWith(".zip");
    }

    boolean isContainer() {
        return isFolder() || isZip();
    }

    /** macOS stores a Korean syllable or an accented letter in pieces, which no class list would match. */
    Entry child(String name, Source of) {
        String composed = Normalizer.normalize(name, Normalizer.Form.NFC);
        return new Entry(Stream.concat(path.stream(), Stream.of(composed)).toList(), of);
    }
}
