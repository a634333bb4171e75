package org.partitionlab.classroom.internal.marking;

import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.partitionlab.classroom.internal.marking.Name.Kind;
import org.partitionlab.course.internal.catalog.ExerciseFolder;

/** The entries of one folder that may be students, or parts of one's work. Their names and each other tell which. */
record Neighbours(List<Candidate> all, Clutter clutter) {

    /**
     * One entry.
     *
     * @param answers the exercises that it has files for
     * @param hasWork also true if it has something that could not be read
     */
    record Candidate(Entry entry, Name name, Set<ExerciseFolder> answers, boolean hasWork) {
        boolean competesIn(List<Candidate> others) {
            return !answers.isEmpty() && others.stream().anyMatch(this::competesWith);
        }

        boolean competesWith(Candidate other) {
            return (!name.stem().equals(other.name.stem()) || name.kind() == Kind.PART)
                    && !entry.path().equals(other.entry.path())
                    && !Collections.disjoint(answers, other.answers);
        }

        boolean isItsExercise() {
            return answers.size() == 1 && answers.iterator().next().name().equals(entry.plainName());
        }
    }

    /** For the input itself: whether it is one student's own zip or copy of the course. */
    boolean areOneProject() {
        List<Candidate> work = all.stream().filter(Candidate::hasWork).toList();
        if (clutter.isCopy()) {
            return count(new Neighbours(work, clutter).people(false), Candidate::hasWork) < 2;
        }
        return !work.isEmpty()
                && all.stream().allMatch(one -> Name.isOwnFile(one.entry.name()) || one.isItsExercise())
                && work.stream()
                        .noneMatch(one -> work.stream()
                                .filter(one::competesWith)
                                .anyMatch(other -> FileKind.of(one.entry.name()) == FileKind.of(other.entry.name())));
    }

    /** For what lies alone. A zip, or a folder with a group's name, is {@code expected} to hold a class. */
    boolean areClassmates(boolean inAGroup, boolean expected) {
        List<Candidate> people = people(inAGroup && !clutter.isProject());
        if (expected) {
            return countWithAbsent(people) > 1;
        }
        // Classmates answer the same exercises. Folders that each have another are one student's.
        return people.stream().anyMatch(one -> (one.hasWork && one.answers.isEmpty()) || one.competesIn(people))
                && count(people, Candidate::hasWork) > 1;
    }

    /** For a folder with a group's name: whether it is a section, and not a team. */
    boolean areASection() {
        List<Candidate> people = people(true);
        long count = countWithAbsent(people);
        // Several entries of one name, such as Aufgabe 2 and Aufgabe 3, are a team's exercises.
        return count > 1
                || (count == 1 && people.stream().filter(Candidate::hasWork).count() < 2);
    }

    /** Whether two with people's names answer the same exercise. */
    boolean areRivals() {
        List<Candidate> named =
                all.stream().filter(one -> one.name.kind() == Kind.PERSON).toList();
        return count(named, one -> one.competesIn(named)) > 1;
    }

    private List<Candidate> people(boolean inAGroup) {
        // A team's folder is called a group too.
        boolean variants = all.stream().filter(Candidate::hasWork).allMatch(one -> one.name.isAVariant());
        return all.stream()
                .filter(one -> switch (one.name.kind()) {
                    case PERSON, GROUP -> true;
                    case NUMBER -> one.competesIn(all) || !one.name.isTheNumberOf(one.answers);
                    case UNIT -> one.competesIn(all);
                    case PART -> one.competesIn(all) && inAGroup && !variants && !Name.isOwnFile(one.entry.name());
                })
                .toList();
    }

    /** Also those whose folders hold no answers, unless such folders are likelier the rest of one student's project. */
    private long countWithAbsent(List<Candidate> people) {
        boolean ofAProject = clutter.isProject()
                || (all.stream().anyMatch(Candidate::hasWork) && people.stream().noneMatch(Candidate::hasWork));
        return count(people, one -> one.hasWork || (!ofAProject && one.entry.isContainer()));
    }

    private static long count(List<Candidate> people, Predicate<Candidate> counted) {
        return people.stream()
                .filter(counted)
                .map(one -> one.name.stem())
                .distinct()
                .count();
    }
}
