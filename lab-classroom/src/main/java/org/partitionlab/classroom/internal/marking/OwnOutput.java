package org.partitionlab.classroom.internal.marking;

import java.io.IOException;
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
    static boolean fills(Entry folder, Set<Path> outputs) {
        return folder.isFolder() && fills(folder, outputs, DEEPEST);
    }

    private static boolean fills(Entry folder, Set<Path> outputs, int depth) {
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
        } catch (Unreadable | IOException e) {
            // It gets a row, whose notes give the reason.
            return false;
        }
    }

    private static boolean isAmong(Entry folder, Set<Path> outputs) throws IOException {
        for (Path output : outputs) {
            if (folder.source() instanceof OnDisk.Folder disk
                    && Files.exists(output)
                    && Files.isSameFile(output, disk.path())) {
                return true;
            }
        }
        return false;
    }

    private static boolean isWritten(Entry entry, Entry folder) throws Unreadable {
        // A page in a folder of the same name is one that the student handed back.
        if (!(entry.source() instanceof Entry.File file) || entry.name().equals(folder.name() + ".html")) {
            return false;
        }
        String start = Unpacker.textOf(file.read(START));
        return Feedback.isPage(start) || Sheets.isMarks(start);
    }
}
