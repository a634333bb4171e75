package org.partitionlab.classroom.internal.marking;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Files to hand in. A path may lead through zips, as in {@code class.zip/kim.zip/answers.sh}. */
final class Tree {
    /** In memory, a file may count as larger than its bytes. */
    @SuppressWarnings("ArrayRecordComponent")
    record Content(byte[] bytes, long size) {}

    private final Map<String, Content> files = new LinkedHashMap<>();
    private boolean finder;

    Tree with(String path, String text) {
        return with(path, text.getBytes(UTF_8));
    }

    /** A path that ends in a slash is an empty folder. */
    Tree with(String path, byte[] content) {
        files.put(path, new Content(content, content.length));
        return this;
    }

    Tree withSize(String path, long size) {
        files.put(path, new Content(new byte[] {'#'}, size));
        return this;
    }

    /** As macOS's Finder zips: names in decomposed UTF-8 that is not flagged, and a shadow of each file. */
    Tree fromFinder(boolean yes) {
        finder = yes;
        return this;
    }

    Set<String> paths() {
        return files.keySet();
    }

    Map<String, Content> files() {
        return files;
    }

    Path writeTo(Path folder) throws IOException {
        for (var file : packed().entrySet()) {
            Path path = folder.resolve(file.getKey());
            if (file.getKey().endsWith("/")) {
                Files.createDirectories(path);
            } else {
                Files.createDirectories(path.getParent());
                Files.write(path, file.getValue());
            }
        }
        return folder;
    }

    byte[] zip() {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes, finder ? ISO_8859_1 : UTF_8)) {
            zip.setLevel(1);
            for (var file : packed().entrySet()) {
                zip.putNextEntry(new ZipEntry(stored(file.getKey())));
                zip.write(file.getValue());
                if (finder && !file.getKey().endsWith("/")) {
                    zip.putNextEntry(
                            new ZipEntry(stored("__MACOSX/" + file.getKey().replaceFirst("[^/]*$", "._$0"))));
                    zip.write(new byte[] {0, 5, 22, 7});
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    private String stored(String name) {
        return finder
                ? new String(Normalizer.normalize(name, Normalizer.Form.NFD).getBytes(UTF_8), ISO_8859_1)
                : name;
    }

    private Map<String, byte[]> packed() {
        Map<String, byte[]> packed = new LinkedHashMap<>();
        Map<String, Tree> zips = new LinkedHashMap<>();
        files.forEach((path, content) -> {
            String[] parts = path.split("(?<=\\.zip)/", 2);
            if (parts.length == 1) {
                packed.put(path, content.bytes());
            } else {
                zips.computeIfAbsent(parts[0], unused -> new Tree().fromFinder(finder))
                        .with(parts[1], content.bytes());
            }
        });
        zips.forEach((path, tree) -> packed.put(path, tree.zip()));
        return packed;
    }
}
