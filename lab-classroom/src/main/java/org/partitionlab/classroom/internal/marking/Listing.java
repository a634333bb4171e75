package org.partitionlab.classroom.internal.marking;

import java.io.EOFException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.zip.ZipException;

/** What a folder or a zip directly holds, in order of name. It can be read until this is closed. */
record Listing(Entry container, Entry.Folder opened, List<Entry> entries, Clutter clutter) implements AutoCloseable {

    static Listing of(Entry container, Allowance allowance) throws Unreadable {
        try {
            if (container.source() instanceof Entry.Folder folder) {
                return of(container, folder);
            }
            allowance.unpack(container);
            allowance.check();
            Entry.Folder zip = ((Entry.File) container.source()).unzip();
            try {
                // These are counted before they are listed. Those of the class's zip count where a student has them.
                allowance.list(zip);
                allowance.check();
                if (zip.packed() == 0) {
                    throw new Unreadable(Reason.EMPTY);
                }
                return of(container, zip);
            } catch (Unreadable | IOException | RuntimeException e) {
                zip.close();
                throw e;
            }
        } catch (ZipException | EOFException | IllegalArgumentException e) {
            throw new Unreadable(Reason.BAD_ZIP);
        } catch (IOException | UncheckedIOException e) {
            throw new Unreadable(Reason.CANNOT_READ);
        }
    }

    private static Listing of(Entry container, Entry.Folder opened) throws IOException {
        List<Entry> entries = opened.list(container);
        Set<String> names = entries.stream().map(Entry::name).collect(Collectors.toSet());
        return new Listing(container, opened, entries, new Clutter(container.path(), names));
    }

    @Override
    public void close() {
        opened.close();
    }
}
