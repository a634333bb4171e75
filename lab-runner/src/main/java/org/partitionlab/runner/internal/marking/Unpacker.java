package org.partitionlab.runner.internal.marking;

import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.partitionlab.input.internal.UserText;
import org.partitionlab.support.internal.LabException;
import org.partitionlab.support.internal.OnExit;

/**
 * Lists all that a folder or a zip holds, and reads what may be answers. A zip's own names are never used as paths,
 * so it cannot write anywhere.
 */
final class Unpacker {
    private static final int MOST_NESTING = 3;
    private static final int MOST_ENTRIES = 100_000;
    private static final int LARGEST_ANSWERS = 1 << 20;
    private static final long MOST_UNPACKED = 1_000_000_000;
    private static final int MOST_TEXT = 100_000_000;

    private static final Pattern SOURCE = Pattern.compile("(?i).*\\.(java|sh|bash)(\\.txt)?");
    private static final Pattern OTHER_ARCHIVE = Pattern.compile("(?i).*\\.(rar|7z|tar|tgz|gz|bz2|xz|egg|alz)");

    /** The parts of a copy of the course that are not a student's work, and what their tools leave behind. */
    private static final Pattern NOT_THEIR_WORK =
            Pattern.compile("(.*/)?(\\.git|\\.lab|\\.idea|__MACOSX|\\d\\d-[\\w-]+/(wrong|right|src/test)"
                    + "|config/released"
                    + "|lab-[a-z]+/(src|target)|drills/[\\w-]+)/.*|.+/(target|stub|backup)/.*|(.*/)?\\._[^/]*");

    private final List<HandedIn> found = new ArrayList<>();
    private long unpacked;
    private long text;

    private Unpacker() {}

    static List<HandedIn> allIn(Path given) throws IOException {
        Unpacker unpacker = new Unpacker();
        if (Files.isDirectory(given)) {
            unpacker.folder(given, List.of());
        } else {
            unpacker.zip(given, List.of(), 1);
        }
        return unpacker.found;
    }

    static boolean isZip(String name) {
        return name.toLowerCase(Locale.ROOT).endsWith(".zip");
    }

    private void folder(Path folder, List<String> path) throws IOException {
        List<Path> entries;
        try (Stream<Path> list = Files.list(folder)) {
            entries = list.sorted().toList();
        }
        if (entries.isEmpty() && !path.isEmpty()) {
            found.add(new HandedIn(with(path, ""), "", ""));
        }
        for (Path entry : entries) {
            List<String> here = with(path, entry.getFileName().toString());
            try {
                if (path.size() < 2 || !isNotTheirWork(with(here, ""))) {
                    entry(entry, here);
                }
            } catch (IOException e) {
                found.add(new HandedIn(here, "", "it cannot be read"));
            }
        }
    }

    private void entry(Path entry, List<String> path) throws IOException {
        // The instructor may link a student's folder in. A link within that is the student's, and could lead anywhere.
        if (Files.isSymbolicLink(entry) && path.size() > 1) {
            found.add(new HandedIn(path, "", "it is a link, which is not followed"));
        } else if (Files.isDirectory(entry)) {
            folder(entry, path);
        } else if (isZip(entry.getFileName().toString())) {
            unpacked = 0;
            zip(entry, path, 1);
        } else if (Files.isRegularFile(entry)) {
            file(path, () -> Files.newInputStream(entry));
        } else {
            found.add(new HandedIn(path, "", "it is not a file"));
        }
    }

    private interface Content {
        InputStream open() throws IOException;
    }

    private void file(List<String> path, Content content) throws IOException {
        String name = path.get(path.size() - 1);
        if (isNotTheirWork(path) || !SOURCE.matcher(name).matches()) {
            boolean archive = OTHER_ARCHIVE.matcher(name).matches() && !isNotTheirWork(path);
            found.add(new HandedIn(path, "", archive ? "only zip archives are opened; unpack it first" : ""));
            return;
        }
        try (InputStream in = content.open()) {
            byte[] bytes = in.readNBytes(LARGEST_ANSWERS + 1);
            unpacked += bytes.length;
            if (bytes.length > LARGEST_ANSWERS) {
                found.add(new HandedIn(path, "", "it is larger than the limit of 1 MB"));
            } else if (text + bytes.length > MOST_TEXT) {
                found.add(new HandedIn(path, "", "the class's source files are past the limit of 100 MB"));
            } else {
                text += bytes.length;
                found.add(new HandedIn(path, UserText.of(bytes, name), ""));
            }
        } catch (LabException notText) {
            found.add(new HandedIn(path, "", "it is not text"));
        }
    }

    private void zip(Path file, List<String> path, int nesting) {
        int before = found.size();
        long textBefore = text;
        // An entry whose name is in UTF-8 says so. The format's own encoding reads any other without failing.
        try (ZipFile zip = new ZipFile(file.toFile(), Charset.forName("IBM437"))) {
            if (zip.size() > MOST_ENTRIES) {
                throw new LabException("it has more than the limit of " + MOST_ENTRIES + " entries");
            }
            for (ZipEntry entry :
                    zip.stream().sorted(Comparator.comparing(ZipEntry::getName)).toList()) {
                List<String> here = Stream.concat(
                                path.stream(),
                                Stream.of(entry.getName().split("[/\\\\]", -1))
                                        .filter(part -> !part.matches("\\.{0,2}")))
                        .toList();
                if (here.size() > path.size()) {
                    zipEntry(zip, entry, here, nesting);
                }
                if (unpacked > MOST_UNPACKED) {
                    throw new LabException("it unpacks to more than the limit of 1 GB");
                }
            }
            if (found.size() == before) {
                throw new LabException("it is empty");
            }
        } catch (IOException | IllegalArgumentException | LabException e) {
            found.subList(before, found.size()).clear();
            text = textBefore;
            found.add(new HandedIn(
                    path.isEmpty() ? List.of(file.getFileName().toString()) : path,
                    "",
                    e instanceof LabException
                            ? String.valueOf(e.getMessage())
                            : "it is damaged, has a password, or is no zip"));
        }
    }

    private void zipEntry(ZipFile zip, ZipEntry entry, List<String> path, int nesting) throws IOException {
        if (entry.isDirectory()) {
            found.add(new HandedIn(with(path, ""), "", ""));
        } else if (!isZip(entry.getName()) || isNotTheirWork(path)) {
            file(path, () -> zip.getInputStream(entry));
        } else if (nesting == MOST_NESTING) {
            found.add(new HandedIn(path, "", "zips are nested deeper than the limit of " + MOST_NESTING));
        } else {
            Path copy = Files.createTempFile("partition-lab-", ".zip");
            OnExit onExit = new OnExit(() -> Files.deleteIfExists(copy));
            try (InputStream in = zip.getInputStream(entry);
                    FileChannel out = FileChannel.open(copy, StandardOpenOption.WRITE)) {
                unpacked += out.transferFrom(Channels.newChannel(in), 0, MOST_UNPACKED + 1 - unpacked);
                zip(copy, path, nesting + 1);
            } finally {
                onExit.cancel();
                Files.delete(copy);
            }
        }
    }

    private static boolean isNotTheirWork(List<String> path) {
        return NOT_THEIR_WORK.matcher(String.join("/", path)).matches();
    }

    private static List<String> with(List<String> path, String name) {
        return Stream.concat(path.stream(), Stream.of(name)).toList();
    }
}
