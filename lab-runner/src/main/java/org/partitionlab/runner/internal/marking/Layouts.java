package org.partitionlab.runner.internal.marking;

import static java.util.stream.Collectors.toSet;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.partitionlab.course.internal.catalog.ExerciseFolder;
import org.partitionlab.runner.internal.marking.Name.Kind;

/**
 * Tells whether a folder or a zip is one student's work, holds students, or only wraps something else.
 *
 * <p>What lies beside other students is a student, unless it is plainly a platform's export or a section. That is
 * judged from it alone, so nobody's work changes how another's is read. What lies alone may be the class or its only
 * student, and its entries decide: {@code class/21-001} and {@code class/21-002} are people, and {@code kim/old} and
 * {@code kim/03-alter} are not. Where that reads several students as one, {@link Ranking} refuses to choose.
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

    /** An entry that may be a student's, with the exercises that it answers. */
    private record Candidate(Entry entry, Name name, Set<ExerciseFolder> answers, boolean hasWork) {}

    private final Syllabus syllabus;

    Layouts(Syllabus syllabus) {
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

    /** Whether an entry of a class is somebody's, or is a stray such as a class list. */
    boolean isSomebodys(Entry entry) throws IOException {
        FileKind kind = FileKind.of(entry.name());
        if (entry.source() instanceof Entry.Refused refused) {
            return refused.reason() != Reason.LINK;
        }
        return entry.isContainer()
                || kind.isWork()
                || (kind == FileKind.PLAIN && !candidate(entry).answers().isEmpty());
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

    /** The input is one student's own zip or copy of the course. */
    private boolean isOneProject(List<Candidate> all, Clutter clutter) {
        List<Candidate> work = all.stream().filter(Candidate::hasWork).toList();
        if (clutter.isCopy()) {
            return count(people(work, false), Candidate::hasWork) < 2;
        }
        return !work.isEmpty()
                && all.stream().allMatch(one -> isOwnFile(one.entry()) || isItsExercise(one))
                && work.stream()
                        .noneMatch(one -> work.stream()
                                .anyMatch(other -> competes(one, other)
                                        && FileKind.of(one.entry().name())
                                                == FileKind.of(other.entry().name())));
    }

    private static boolean isOwnFile(Entry entry) {
        return entry.name().matches("src|exercises|(?i)answers( ?\\(\\d+\\)|-\\d)?\\.(java|sh)");
    }

    private static boolean isItsExercise(Candidate one) {
        return one.answers().size() == 1
                && one.answers().iterator().next().name().equals(Name.withoutExtension(one.entry()));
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
                yield countWithAbsent(all, people(all, true), clutter) > 0;
            }
            case UNIT -> {
                List<Candidate> named = candidates(inside).stream()
                        .filter(one -> one.name().kind() == Kind.PERSON)
                        .toList();
                yield count(named, one -> competes(one, named)) > 1;
            }
            case PART, NUMBER, PERSON -> false;
        };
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
            try (Listing listing = Listing.of(entry, allowance)) {
                PlatformName.Reader reader = new PlatformName.Reader(listing.entries());
                long students = listing.entries().stream()
                        .flatMap(child -> reader.of(child).stream())
                        .map(PlatformName::student)
                        .distinct()
                        .count();
                if (students > 1 || (depth < DEEPEST_EXPORT && hasExport(listing.entries(), allowance, depth + 1))) {
                    return true;
                }
            } catch (Unreadable e) {
                // It is named when the student's work is read.
                continue;
            }
        }
        return false;
    }

    private static List<Candidate> people(List<Candidate> all, boolean inAGroup) {
        return all.stream()
                .filter(one -> {
                    boolean competing = competes(one, all);
                    return switch (one.name().kind()) {
                        case PERSON, GROUP -> true;
                        case NUMBER -> competing || !isItsNumber(one);
                        case UNIT -> competing;
                        case PART -> competing && inAGroup && !isOwnFile(one.entry());
                    };
                })
                .toList();
    }

    private static boolean isItsNumber(Candidate one) {
        int number = Integer.parseInt(one.name().stem());
        return !one.answers().isEmpty()
                && one.answers().stream()
                        .allMatch(exercise -> Integer.parseInt(exercise.name().substring(0, 2)) == number);
    }

    private static boolean competes(Candidate one, List<Candidate> others) {
        return !one.answers().isEmpty() && others.stream().anyMatch(other -> competes(one, other));
    }

    private static boolean competes(Candidate one, Candidate other) {
        return (!one.name().stem().equals(other.name().stem()) || one.name().kind() == Kind.PART)
                && !one.entry().path().equals(other.entry().path())
                && !Collections.disjoint(one.answers(), other.answers());
    }

    /** Also those whose folders hold no answers, unless such folders are likelier the rest of one student's project. */
    private static long countWithAbsent(List<Candidate> all, List<Candidate> people, Clutter clutter) {
        boolean ofAProject = clutter.isProject()
                || (all.stream().anyMatch(Candidate::hasWork) && people.stream().noneMatch(Candidate::hasWork));
        return count(people, one -> one.hasWork() || (!ofAProject && one.entry().isContainer()));
    }

    private static long count(List<Candidate> people, Predicate<Candidate> counted) {
        return people.stream()
                .filter(counted)
                .map(one -> one.name().stem())
                .distinct()
                .count();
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
        List<HandedIn> files = Unpacker.read(List.of(new Unpacker.Delivery(entry, Optional.empty())), syllabus);
        Set<ExerciseFolder> answers = files.stream()
                .flatMap(file -> file.answers().stream())
                .flatMap(file -> file.fits().keySet().stream())
                .collect(toSet());
        return new Candidate(
                entry,
                nameOf(entry),
                answers,
                !answers.isEmpty() || files.stream().anyMatch(HandedIn::isUnread));
    }

    private boolean isGroup(Entry entry) {
        return nameOf(entry).kind() == Kind.GROUP;
    }

    private Name nameOf(Entry entry) {
        return syllabus.nameOf(Name.withoutExtension(entry));
    }
}
