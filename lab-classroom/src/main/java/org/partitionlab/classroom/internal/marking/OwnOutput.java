package org.partitionlab.classroom.internal.marking;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;

/** Finds a folder of feedback pages and marks by its content, since the next run may have other options. */
final class OwnOutput {
    private static final int DEEPEST = 3;
    private static final int START = 8192;

    private OwnOutput() {}

    /** Whether it holds nothing else. An empty folder counts only if it is among this run's {@code outputs}. */
    static boolean fills(Entry folder, Set<Path> outputs) throws IOException {
        return folder.isFolder() && fills(folder, outputs, DEEPEST);
    }

    private static boolean fills(Entry folder, Set<Path> outputs, int depth) throws IOException {
        try (Listing listing = Listing.of(folder, Allowance.ofAStudent())) {
            List<Entry> entries = listing.entries().stream()
                    .filter(entry -> !Clutter.isSystems(entry))
                    .toList();
            for (Entry entry : entries) {
                if (!(entry.isFolder() ? depth > 1 && fills(entry, outputs, depth - 1) : isWritten(entry, folder))) {
                    return false;
                }
            }
            return !entries.isEmpty() || isAmong(folder, outputs);
        } catch (Unreadable e) {
            // It gets a row, whose notes give the reason.
            return false;
        }
    }

    private static boolean isAmong(Entry folder, Set<Path> outputs) throws IOException {
        for (Path output : outputs) {
            if (folder.source() instanceof Entry.DiskFolder disk
                    && Files.exists(output)
                    && Files.isSameFile(output, disk.folder())) {
                return true;
            }
        }
        return false;
    }

    private static boolean isWritten(Entry file, Entry folder) throws Unreadable {
        // A page in a folder of the same name is one that the student handed back.
        if (file.source() instanceof Entry.Refused || file.name().equals(folder.name() + ".html")) {
            return false;
        }
        try (InputStream in = file.source() instanceof Entry.ZippedFile zipped
                ? zipped.zip().getInputStream(zipped.entry())
                : Files.newInputStream(((Entry.DiskFile) file.source()).file())) {
            String start = new String(in.readNBytes(START), UTF_8);
            return Feedback.isPage(start) || MarksCsv.isMarks(start);
        } catch (IOException e) {
            throw new Unreadable(Reason.CANNOT_READ);
        }
    }
}
