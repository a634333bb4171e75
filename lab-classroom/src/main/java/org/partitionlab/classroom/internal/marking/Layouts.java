package org.partitionlab.classroom.internal.marking;

import static java.util.stream.Collectors.toSet;
import static org.partitionlab.classroom.internal.marking.Candidate.competes;
import static org.partitionlab.classroom.internal.marking.Candidate.count;
import static org.partitionlab.classroom.internal.marking.Candidate.countWithAbsent;
import static org.partitionlab.classroom.internal.marking.Candidate.isOneProject;
import static org.partitionlab.classroom.internal.marking.Candidate.isOwnFile;
import static org.partitionlab.classroom.internal.marking.Candidate.people;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.partitionlab.classroom.internal.marking.Name.Kind;
import org.partitionlab.course.internal.catalog.ExerciseFolder;

/**
 * Tells whether a folder or a zip is one student's work, holds students, or only wraps something else.
 *
 * <p>What lies beside other students is a student, unless it is plainly a platform's export or a section. That is
 * judged from it alone, so nobody's work changes how another's is read. What lies alone may be the class or its only
 * student, and its entries decide: {@code class/21-001} and {@code class/21-002} are people, and {@code kim/old} and
 * {@code kim/03-alter} are not. Where that reads several students as one, {@link Owners} says so.
 */
final class Layouts {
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
        AMONG_OTHERS
    }

    private final Syllabus syllabus;
    private final Set<Path> outputs;

    Layouts(Syllabus syllabus, Set<Path> outputs) {
        this.outputs = outputs;
        this.syllabus = syllabus;
    }

    Layout of(Entry entry, Position position) throws IOException {
        if (!entry.isContainer() || entry.path().size() > DEEPEST) {
            return Layout.ONE_STUDENT;
        }
        boolean student = position == Position.AMONG_OTHERS && !isGroup(entry);
        try (Listing listing = Listing.of(entry, student ? Allowance.ofAStudent() : Allowance.ofAClass())) {
            List<Entry> entries = listing.entries();
            if (isExport(entry, entries, position)) {
                return Layout.EXPORT;
            }
            return switch (position) {
                case GIVEN, ALONE -> alone(entry, entries, position);
                case AMONG_OTHERS -> isSection(entry, entries) ? Layout.CLASS : Layout.ONE_STUDENT;
            };
        } catch (Unreadable e) {
            // It gets a row, whose notes give the reason.
            return Layout.ONE_STUDENT;
        }
    }

    /** For what is said to hold students. Zipping a folder puts it inside a zip of the same name. */
    Layout ofASection(Entry entry) throws IOException, Unreadable {
        try (Listing listing = Listing.of(entry, Allowance.ofAClass())) {
            List<Entry> inside = thatMatter(listing.entries(), new Clutter(syllabus.root(), entry, listing.entries()));
            return inside.size() == 1 && inside.get(0).name().equals(Name.withoutExtension(entry))
                    ? Layout.WRAPPER
                    : Layout.CLASS;
        }
    }

    /** Whether an entry of a class is somebody's, or is a stray such as a class list. */
    boolean isSomebodys(Entry entry) throws IOException {
        FileKind kind = FileKind.of(entry.name());
        if (entry.source() instanceof Entry.Refused refused) {
            return refused.reason() != Reason.LINK;
        }
        return (entry.isContainer() && !isOutput(entry))
                || kind.isWork()
                || (kind == FileKind.PLAIN && !candidate(entry).answers().isEmpty());
    }

    boolean isOutput(Entry entry) throws IOException {
        return OwnOutput.fills(entry, outputs);
    }

    private Layout alone(Entry entry, List<Entry> entries, Position position) throws IOException {
        Clutter clutter = new Clutter(syllabus.root(), entry, entries);
        List<Entry> inside = thatMatter(entries, clutter);
        if (inside.size() == 1) {
            return wraps(entry, inside.get(0), position) ? Layout.WRAPPER : Layout.ONE_STUDENT;
        }
        for (Entry child : inside) {
            if (of(child, Position.AMONG_OTHERS) != Layout.ONE_STUDENT) {
                return Layout.CLASS;
            }
        }
        List<Candidate> all = candidates(inside);
        if (position == Position.GIVEN) {
            return isOneProject(all, clutter) ? Layout.ONE_STUDENT : Layout.CLASS;
        }
        boolean expected = isGroup(entry) || entry.isZip() || entry.source() instanceof Entry.ZipFolder;
        List<Candidate> people = people(all, isGroup(entry) && !clutter.isProject());
        if (expected) {
            return countWithAbsent(all, people, clutter) > 1 ? Layout.CLASS : Layout.ONE_STUDENT;
        }
        // Classmates answer the same exercises. Folders that each have another are one student's.
        boolean overlap =
                people.stream().anyMatch(one -> (one.hasWork() && one.answers().isEmpty()) || competes(one, people));
        return overlap && count(people, Candidate::hasWork) > 1 ? Layout.CLASS : Layout.ONE_STUDENT;
    }

    private boolean wraps(Entry entry, Entry only, Position position) throws IOException {
        Kind inner = nameOf(only).kind();
        if (position == Position.GIVEN && (entry.isFolder() ? !isOwnFile(only) : inner != Kind.PART)) {
            return true;
        }
        return (isGroup(entry) && inner != Kind.PART && inner != Kind.UNIT)
                || of(only, Position.ALONE) != Layout.ONE_STUDENT;
    }

    private boolean isSection(Entry entry, List<Entry> entries) throws IOException {
        Clutter clutter = new Clutter(syllabus.root(), entry, entries);
        if (clutter.isProject()) {
            return false;
        }
        List<Entry> inside = thatMatter(entries, clutter);
        if (hasExport(inside, Allowance.ofAStudent(), 1)) {
            return true;
        }
        return switch (nameOf(entry).kind()) {
            case GROUP -> {
                List<Candidate> all = candidates(inside);
                List<Candidate> people = people(all, true);
                long count = countWithAbsent(all, people, clutter);
                // Several entries of one name, such as Aufgabe 2 and Aufgabe 3, are a team's exercises.
                yield count > 1
                        || (count == 1
                                && people.stream().filter(Candidate::hasWork).count() < 2);
            }
            case UNIT -> {
                List<Candidate> named = candidates(inside).stream()
                        .filter(one -> one.name().kind() == Kind.PERSON)
                        .toList();
                yield count(named, one -> competes(one, named)) > 1;
            }
            case PART, NUMBER, PERSON -> hasACrowd(entry);
        };
    }

    /** One student may have two folders with odd names for one exercise. Three are a section with an odd name. */
    private boolean hasACrowd(Entry entry) throws IOException {
        List<HandedIn> files = read(entry);
        return exercisesIn(files).stream()
                .anyMatch(exercise -> new Ranking(exercise, syllabus)
                                .peopleAmong(
                                        files.stream()
                                                .filter(file -> file.fits(exercise))
                                                .toList(),
                                        true)
                        > 2);
    }

    /** A student may have a file with numbers in its name, or a folder that they downloaded from the platform. */
    private boolean isExport(Entry entry, List<Entry> entries, Position position) throws IOException {
        PlatformName.Reader reader = new PlatformName.Reader(entries);
        List<PlatformName> names =
                entries.stream().flatMap(child -> reader.of(child).stream()).toList();
        if (names.isEmpty()) {
            return false;
        }
        if (position == Position.GIVEN
                || isGroup(entry)
                || names.stream().map(PlatformName::student).distinct().count() > 1) {
            return true;
        }
        boolean unmistakable = names.get(0).platform() != PlatformName.Platform.CANVAS
                || (position == Position.ALONE && !(entry.source() instanceof Entry.DiskFolder));
        return unmistakable
                && thatMatter(entries, new Clutter(syllabus.root(), entry, entries)).stream()
                        .allMatch(child -> reader.of(child).isPresent());
    }

    private boolean hasExport(List<Entry> entries, Allowance allowance, int depth) throws IOException {
        for (Entry entry :
                entries.stream().filter(Entry::isContainer).limit(MOST_PROBED).toList()) {
            if (isOrHasExport(entry, allowance, depth)) {
                return true;
            }
        }
        return false;
    }

    private boolean isOrHasExport(Entry entry, Allowance allowance, int depth) throws IOException {
        try (Listing listing = Listing.of(entry, allowance)) {
            PlatformName.Reader reader = new PlatformName.Reader(listing.entries());
            long students = listing.entries().stream()
                    .flatMap(child -> reader.of(child).stream())
                    .map(PlatformName::student)
                    .distinct()
                    .count();
            return students > 1 || (depth < DEEPEST_EXPORT && hasExport(listing.entries(), allowance, depth + 1));
        } catch (Unreadable e) {
            // It is named when the student's work is read.
            return false;
        }
    }

    private List<Entry> thatMatter(List<Entry> entries, Clutter clutter) throws IOException {
        List<Entry> found = new ArrayList<>();
        for (Entry entry : entries) {
            if (clutter.of(entry).isEmpty() && isSomebodys(entry)) {
                found.add(entry);
            }
        }
        return found;
    }

    private List<Candidate> candidates(List<Entry> entries) throws IOException {
        List<Candidate> all = new ArrayList<>();
        for (Entry entry : entries) {
            all.add(candidate(entry));
        }
        return all;
    }

    /** It is read as a student would be, with limits of its own. Only the outcome is kept. */
    private Candidate candidate(Entry entry) throws IOException {
        List<HandedIn> files = read(entry);
        Set<ExerciseFolder> answers = exercisesIn(files);
        return new Candidate(
                entry,
                syllabus.nameOf(Name.withoutExtension(entry), answers),
                answers,
                !answers.isEmpty() || files.stream().anyMatch(HandedIn::isUnread));
    }

    private List<HandedIn> read(Entry entry) throws IOException {
        return Unpacker.read(List.of(new Unpacker.Delivery(entry, Optional.empty())), syllabus);
    }

    private static Set<ExerciseFolder> exercisesIn(List<HandedIn> files) {
        return files.stream()
                .flatMap(file -> file.answers().stream())
                .flatMap(file -> file.fits().keySet().stream())
                .collect(toSet());
    }

    private boolean isGroup(Entry entry) {
        return nameOf(entry).kind() == Kind.GROUP;
    }

    private Name nameOf(Entry entry) {
        return syllabus.nameOf(Name.withoutExtension(entry));
    }
}
