package org.partitionlab.classroom.internal.marking;

import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.partitionlab.classroom.internal.marking.Name.Kind;
import org.partitionlab.course.internal.catalog.ExerciseFolder;

/**
 * An entry that may be a student, or a part of one's work. Its name and its neighbours tell which.
 *
 * @param answers the exercises that it has files for
 * @param hasWork also true if it has something that could not be read
 */
record Candidate(Entry entry, Name name, Set<ExerciseFolder> answers, boolean hasWork) {

    /** The input is one student's own zip or copy of the course. */
    static boolean isOneProject(List<Candidate> all, Clutter clutter) {
        List<Candidate> work = all.stream().filter(Candidate::hasWork).toList();
        if (clutter.isCopy()) {
            return count(people(work, false), Candidate::hasWork) < 2;
        }
        return !work.isEmpty()
                && all.stream().allMatch(one -> isOwnFile(one.entry().name()) || isItsExercise(one))
                && work.stream()
                        .noneMatch(one -> work.stream()
                                .anyMatch(other -> competes(one, other)
                                        && FileKind.of(one.entry().name())
                                                == FileKind.of(other.entry().name())));
    }

    static boolean isOwnFile(String name) {
        return name.matches("src|exercises|(?i)answers( ?\\(\\d+\\)|-\\d)?\\.(java|sh)");
    }

    private static boolean isItsExercise(Candidate one) {
        return one.answers().size() == 1
                && one.answers().iterator().next().name().equals(one.entry().plainName());
    }

    static List<Candidate> people(List<Candidate> all, boolean inAGroup) {
        // A team's folder is called a group too.
        boolean variants = all.stream()
                .filter(Candidate::hasWork)
                .allMatch(one -> one.name().isAVariant());
        return all.stream()
                .filter(one -> {
                    boolean competing = competes(one, all);
                    return switch (one.name().kind()) {
                        case PERSON, GROUP -> true;
                        case NUMBER -> competing || !isItsNumber(one.name(), one.answers());
                        case UNIT -> competing;
                        case PART ->
                            competing
                                    && inAGroup
                                    && !variants
                                    && !isOwnFile(one.entry().name());
                    };
                })
                .toList();
    }

    static boolean isItsNumber(Name name, Set<ExerciseFolder> answers) {
        int number = Integer.parseInt(name.stem());
        return !answers.isEmpty()
                && answers.stream()
                        .allMatch(exercise -> Integer.parseInt(exercise.name().substring(0, 2)) == number);
    }

    static boolean competes(Candidate one, List<Candidate> others) {
        return !one.answers().isEmpty() && others.stream().anyMatch(other -> competes(one, other));
    }

    private static boolean competes(Candidate one, Candidate other) {
        return (!one.name().stem().equals(other.name().stem()) || one.name().kind() == Kind.PART)
                && !one.entry().path().equals(other.entry().path())
                && !Collections.disjoint(one.answers(), other.answers());
    }

    /** Also those whose folders hold no answers, unless such folders are likelier the rest of one student's project. */
    static long countWithAbsent(List<Candidate> all, List<Candidate> people, Clutter clutter) {
        boolean ofAProject = clutter.isProject()
                || (all.stream().anyMatch(Candidate::hasWork) && people.stream().noneMatch(Candidate::hasWork));
        return count(people, one -> one.hasWork() || (!ofAProject && one.entry().isContainer()));
    }

    static long count(List<Candidate> people, Predicate<Candidate> counted) {
        return people.stream()
                .filter(counted)
                .map(one -> one.name().stem())
                .distinct()
                .count();
    }
}
