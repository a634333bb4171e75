package org.partitionlab.classroom.internal.marking;

/** What reading may still cost. Each student has their own, so nobody can use up another's. */
final class Allowance {
    private final Reason tooMuch;
    private long unpacked;
    private long entries;
    private long text = 100_000_000;

    private Allowance(long unpacked, long entries, Reason tooMuch) {
        this.unpacked = unpacked;
        this.entries = entries;
        this.tooMuch = tooMuch;
    }

    static Allowance ofAStudent() {
        return new Allowance(1_000_000_000, 100_000, Reason.MUCH_UNPACKED);
    }

    /** To open what may hold a whole class. It bounds only the temporary copy of a zip in a zip. */
    static Allowance ofAClass() {
        return new Allowance(10_000_000_000L, Long.MAX_VALUE, Reason.LARGE_CLASS);
    }

    /** Counts a file that lies in a zip. */
    void unpack(Entry entry) {
        if (entry.zipped() && entry.source() instanceof Entry.File file) {
            unpacked -= Math.min(file.size(), Math.max(unpacked, 0) + 1);
        }
    }

    void list(Entry.Folder folder) {
        entries -= folder.packed();
    }

    void read(long bytes) {
        text -= bytes;
    }

    /** Throws from the moment that a limit is passed. */
    void check() throws Unreadable {
        if (entries < 0) {
            throw new Unreadable(Reason.MANY_ENTRIES);
        }
        if (unpacked < 0 || text < 0) {
            throw new Unreadable(unpacked < 0 ? tooMuch : Reason.MUCH_TEXT);
        }
    }
}
