package org.partitionlab.classroom.internal.marking;

import static org.partitionlab.classroom.internal.marking.HandedIn.fitting;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.partitionlab.classroom.internal.marking.Name.Kind;
import org.partitionlab.classroom.internal.marking.Neighbours.Candidate;
import org.partitionlab.classroom.internal.marking.Unpacker.Delivery;
import org.partitionlab.course.internal.catalog.ExerciseFolder;

/**
 * Tells whether a folder or a zip is one student's work, holds students, or only wraps something else.
 *
 * <p>What lies beside other students is a student, unless it is plainly a platform's export or a section. That is
 * judged from it alone, so nobody's work changes how another's is read. What lies alone may be the class or its only
 * student, and its entries decide: {@code class/21-001} and {@code class/21-002} are people, and {@code kim/old} and
 * {@code kim/03-alter} are not. Where that reads several students as one, {@link Owners} says so.
 */
record Layouts(Syllabus syllabus, Set<Path> outputs) {
    private static final int DEEPEST = 12;
    private static final int DEEPEST_EXPORT = 3;
    private static final int MOST_PROBED = 8;

    enum Layout {
        ONE_STUDENT,
        /** It has one entry that matters. */
        WRAPPER,
        /** Each entry is a student, or a section of them. */
        CLASS,
        /** As {@link #CLASS}, and a platform has named the entries. */
        EXPORT
    }

    enum Position {
        /** The input itself. */
        GIVEN,
        /** In wrappers only. */
        ALONE,
        AMONG_OTHERS,
        /** Anywhere, and a platform or the instructor says that it is one student's. */
        NAMED
    }

    Layout of(Entry entry, Position position) {
        if (position == Position.NAMED || !entry.isContainer() || entry.path().size() > DEEPEST) {
            return Layout.ONE_STUDENT;
        }
        boolean student = position == Position.AMONG_OTHERS && !isGroup(entry);
        try (Listing listing = Listing.of(entry, student ? Allowance.ofAStudent() : Allowance.ofAClass())) {
            if (listing.clutter().isHandIn()) {
                return Layout.ONE_STUDENT;
            }
            if (isExport(listing, position)) {
                return Layout.EXPORT;
            }
            if (position == Position.AMONG_OTHERS) {
                return isSection(listing) ? Layout.CLASS : Layout.ONE_STUDENT;
            }
            return alone(listing, position);
        } catch (Unreadable e) {
            // It gets a row, whose notes give the reason.
            return Layout.ONE_STUDENT;
        }
    }

    /** For what is said to hold students. Zipping a folder puts it inside a zip of the same name. */
    Layout ofASection(Entry entry) throws Unreadable {
        try (Listing listing = Listing.of(entry, Allowance.ofAClass())) {
            List<String> names = thatMatter(listing).stream().map(Entry::name).toList();
            return names.equals(List.of(entry.plainName())) ? Layout.WRAPPER : Layout.CLASS;
        }
    }

    /** Why an entry of a class is a stray, such as a class list. Empty if it is somebody's. */
    Optional<Reason> whyNobodys(Entry entry, Listing listing) {
        return listing.clutter()
                .of(entry)
                .or(() -> OwnOutput.fills(entry, outputs) ? Optional.of(Reason.OUTPUT) : Optional.empty())
                .or(() -> mayBeWork(entry) ? Optional.empty() : Optional.of(Reason.NO_STUDENT));
    }

    private boolean mayBeWork(Entry entry) {
        if (entry.source() instanceof Entry.Refused refused) {
            return refused.reason() != Reason.LINK;
        }
        FileKind kind = FileKind.of(entry.name());
        return entry.isContainer()
                || kind.isWork()
                || (kind == FileKind.PLAIN && !candidate(entry).answers().isEmpty());
    }

    private Layout alone(Listing listing, Position position) {
        Entry entry = listing.container();
        List<Entry> inside = thatMatter(listing);
        if (inside.size() == 1) {
            return wraps(entry, inside.get(0), position) ? Layout.WRAPPER : Layout.ONE_STUDENT;
        }
        if (inside.stream().anyMatch(child -> of(child, Position.AMONG_OTHERS) != Layout.ONE_STUDENT)) {
            return Layout.CLASS;
        }
        Neighbours neighbours = neighbours(inside, listing);
        boolean aClass = position == Position.GIVEN
                ? !neighbours.areOneProject()
                : neighbours.areClassmates(isGroup(entry), isGroup(entry) || entry.isZip() || entry.zipped());
        return aClass ? Layout.CLASS : Layout.ONE_STUDENT;
    }

    private boolean wraps(Entry entry, Entry only, Position position) {
        Name inner = nameOf(only);
        if (position == Position.GIVEN
                && (entry.isFolder() ? !Name.isOwnFile(only.name()) : inner.kind() != Kind.PART)) {
            return true;
        }
        return (isGroup(entry) && !inner.isOfTheWork()) || of(only, Position.ALONE) != Layout.ONE_STUDENT;
    }

    private boolean isSection(Listing listing) {
        if (listing.clutter().isProject()) {
            return false;
        }
        List<Entry> inside = thatMatter(listing);
        if (hasExport(inside, Allowance.ofAStudent(), 1)) {
            return true;
        }
        return switch (nameOf(listing.container()).kind()) {
            case GROUP -> neighbours(inside, listing).areASection();
            case UNIT -> neighbours(inside, listing).areRivals();
            case PART, NUMBER, PERSON -> hasACrowd(read(listing.container()));
        };
    }

    /** One student may have two folders with odd names for one exercise. Three are a section with an odd name. */
    private boolean hasACrowd(List<HandedIn> files) {
        return HandedIn.exercisesIn(files).stream()
                .anyMatch(exercise -> new Ranking(exercise, syllabus).peopleAmong(fitting(exercise, files), true) > 2);
    }

    /** A student may have a file with numbers in its name, or a folder that they downloaded from the platform. */
    private boolean isExport(Listing listing, Position position) {
        Entry entry = listing.container();
        Map<String, PlatformName> names = PlatformName.among(listing.entries());
        if (names.isEmpty()) {
            return false;
        }
        if (position == Position.GIVEN || isGroup(entry) || ofSeveralStudents(names)) {
            return true;
        }
        boolean unmistakable = names.values().iterator().next().platform() != PlatformName.Platform.CANVAS
                || (position == Position.ALONE && (entry.isZip() || entry.zipped()));
        return unmistakable && thatMatter(listing).stream().allMatch(child -> names.containsKey(child.name()));
    }

    private static boolean ofSeveralStudents(Map<String, PlatformName> names) {
        return names.values().stream().map(PlatformName::student).distinct().count() > 1;
    }

    private static boolean hasExport(List<Entry> entries, Allowance allowance, int depth) {
        return entries.stream().filter(Entry::isContainer).limit(MOST_PROBED).anyMatch(entry -> {
            try (Listing listing = Listing.of(entry, allowance)) {
                return ofSeveralStudents(PlatformName.among(listing.entries()))
                        || (depth < DEEPEST_EXPORT && hasExport(listing.entries(), allowance, depth + 1));
            } catch (Unreadable e) {
                // It is named when the student's work is read.
                return false;
            }
        });
    }

    private List<Entry> thatMatter(Listing listing) {
        return listing.entries().stream()
                .filter(entry -> whyNobodys(entry, listing).isEmpty())
                .toList();
    }

    private Neighbours neighbours(List<Entry> inside, Listing listing) {
        return new Neighbours(inside.stream().map(this::candidate).toList(), listing.clutter());
    }

    /** It is read as a student would be, with limits of its own. Only the outcome is kept. */
    private Candidate candidate(Entry entry) {
        List<HandedIn> files = read(entry);
        Set<ExerciseFolder> answers = HandedIn.exercisesIn(files);
        boolean hasWork = !answers.isEmpty()
                || files.stream().anyMatch(file -> file.isUnread() || file.content() instanceof HandedIn.OwnRecord);
        return new Candidate(entry, syllabus.nameOf(entry.plainName(), answers), answers, hasWork);
    }

    private List<HandedIn> read(Entry entry) {
        return Unpacker.read(List.of(new Delivery(entry, Position.AMONG_OTHERS, Optional.empty())), syllabus);
    }

    private boolean isGroup(Entry entry) {
        return nameOf(entry).kind() == Kind.GROUP;
    }

    private Name nameOf(Entry entry) {
        return syllabus.nameOf(entry.plainName());
    }
}
