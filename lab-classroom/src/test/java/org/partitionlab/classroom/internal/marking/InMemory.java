package org.partitionlab.classroom.internal.marking;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.ZipException;
import org.partitionlab.classroom.internal.marking.Tree.Content;

/**
 * A {@link Tree} as the inbox sees it, with no disk and no zip. {@link RealFilesTest} holds that real ones are sorted
 * alike.
 */
final class InMemory {
    private InMemory() {}

    static Entry of(Tree tree) {
        return new Entry(List.of("in"), new Folder(tree.files(), 0), false);
    }

    static Entry of(Tree tree, String given) {
        Entry all = of(tree);
        return new Folder(tree.files(), 0)
                .list(all).stream()
                        .filter(entry -> entry.name().equals(given))
                        .map(entry -> new Entry(List.of(given), entry.source(), false))
                        .findFirst()
                        .orElseThrow();
    }

    /** {@code files} are by their paths below it. */
    private record Folder(Map<String, Content> files, int packed) implements Entry.Folder {
        @Override
        public List<Entry> list(Entry self) {
            Map<String, Map<String, Content>> children = new TreeMap<>();
            files.forEach((path, content) -> {
                int slash = path.indexOf('/');
                children.computeIfAbsent(slash < 0 ? path : path.substring(0, slash), unused -> new HashMap<>())
                        .put(slash < 0 ? "/" : path.substring(slash + 1), content);
            });
            children.remove("");
            List<Entry> entries = new ArrayList<>();
            children.forEach((name, below) -> entries.add(self.child(name, sourceOf(name, below))));
            return entries;
        }

        private Entry.Source sourceOf(String name, Map<String, Content> below) {
            if (below.containsKey("/")) {
                return new File(below.get("/"), Map.of());
            }
            return name.endsWith(".zip")
                    ? new File(new Content(new byte[0], 0), below)
                    : new Folder(below, packed > 0 ? below.size() : 0);
        }
    }

    /** It is a zip if there are {@code packed} files. */
    private record File(Content content, Map<String, Content> packed) implements Entry.File {
        @Override
        public long size() {
            return content.size();
        }

        @Override
        public byte[] read(int most) {
            return Arrays.copyOf(content.bytes(), Math.min(most, content.bytes().length));
        }

        @Override
        public Entry.Folder unzip() throws ZipException {
            if (packed.isEmpty()) {
                throw new ZipException();
            }
            return new Folder(packed, packed.size());
        }
    }
}
