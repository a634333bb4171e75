package org.partitionlab.classroom.internal.marking;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.partitionlab.classroom.internal.marking.Layouts.Position;
import org.partitionlab.classroom.internal.marking.Name.Kind;
import org.partitionlab.course.internal.catalog.ExerciseFolder;

/**
 * Checks that what was read as one student's work cannot as well be several students'.
 *
 * <p>Wherever its paths part, a branch is accounted for if it is named after the exercise that it answers, or as a
 * version or a part of a project. {@code Aufgabe 2} and {@code Aufgabe 3} are, in any language, if they answer 02 and
 * 03. Two branches with other names may be two people. So a word that {@link Name} lacks leads to a question for the
 * instructor, and never to one row for two students.
 */
record Owners(Syllabus syllabus) {
    private static final Pattern WRITE_UP = Pattern.compile("(?is).*\\.(?:pdf|docx?|odt|rtf|pages|hwpx?)");

    private record Branch(String shown, Name name, Set<ExerciseFolder> answers, List<HandedIn> below) {
        boolean isANumberOfNoExercise() {
            return name.kind() == Kind.NUMBER && !name.isTheNumberOf(answers);
        }
    }

    /** The names that may each be a student's. Empty if the files are one student's. */
    List<String> possible(List<HandedIn> files, Position position) {
        // All that the input has is likelier a class than one entry among others is.
        return position == Position.NAMED ? List.of() : possible(files, 0, position != Position.AMONG_OTHERS);
    }

    private List<String> possible(List<HandedIn> files, int level, boolean alone) {
        List<Branch> branches = files.stream()
                .filter(file -> mayBeWork(file, file.own().size() > level + 1))
                .collect(groupingBy(file -> file.own().get(level), TreeMap::new, toList()))
                .entrySet()
                .stream()
                .map(branch -> branch(branch.getKey(), branch.getValue(), level))
                .toList();
        boolean numbered = branches.stream().anyMatch(Branch::isANumberOfNoExercise);
        List<Branch> open = branches.stream()
                .filter(one -> mayBeAPerson(one, numbered) || (alone && hasARival(one, branches)))
                .toList();
        if (open.stream().noneMatch(Owners::isAFolderOfAnswers)) {
            // Classmates' work has one form, so a folder with an essay is no classmate of a loose file.
            open = open.stream().filter(one -> one.below().isEmpty()).toList();
        }
        if (open.stream().anyMatch(one -> !one.answers().isEmpty())
                && open.stream().map(this::person).distinct().count() > 1) {
            return open.stream().map(Branch::shown).toList();
        }
        return branches.stream()
                .filter(one -> isAFolderOfAnswers(one) && !one.below().stream().allMatch(Ranking::isSetAside))
                .map(one -> possible(one.below(), level + 1, alone && branches.size() == 1))
                .filter(names -> !names.isEmpty())
                .findFirst()
                .orElse(List.of());
    }

    /** In a folder of its own, an untouched file or an essay may be all that somebody handed in. */
    private static boolean mayBeWork(HandedIn file, boolean inAFolder) {
        return file.isUnread()
                || file.isEdited()
                || (inAFolder
                        && (!file.fits().isEmpty()
                                || WRITE_UP.matcher(file.name()).matches()));
    }

    private Branch branch(String shown, List<HandedIn> files, int level) {
        List<HandedIn> below =
                files.stream().filter(file -> file.own().size() > level + 1).toList();
        String plain = below.isEmpty() ? Name.withoutExtension(shown) : Name.plain(shown);
        Set<ExerciseFolder> answers = HandedIn.exercisesIn(files);
        return new Branch(shown, syllabus.nameOf(Ranking.undated(plain), answers), answers, below);
    }

    private boolean mayBeAPerson(Branch one, boolean numbered) {
        return switch (one.name().kind()) {
            case PERSON, GROUP -> !person(one).isEmpty();
            case NUMBER -> numbered;
            case PART, UNIT -> false;
        };
    }

    /** With no classmates in sight, folders such as {@code docs} and {@code backup} may be user names too. */
    private static boolean hasARival(Branch one, List<Branch> all) {
        return all.stream()
                .anyMatch(other -> !other.shown().equals(one.shown())
                        && isAFolderOfAnswers(one)
                        && isAFolderOfAnswers(other)
                        && (Collections.disjoint(one.answers(), other.answers())
                                ? isOdd(one) && isOdd(other)
                                : isOdd(one) || isOdd(other)));
    }

    private static boolean isAFolderOfAnswers(Branch one) {
        return !one.below().isEmpty() && !one.answers().isEmpty() && !Name.isOwnFile(one.shown());
    }

    private static boolean isOdd(Branch one) {
        return one.name().kind() == Kind.PERSON
                || (one.name().kind() == Kind.PART && !one.name().isAVariant());
    }

    /** What is left of a name without the words of its own exercises, as in {@code grow-orders-kim}. */
    private String person(Branch one) {
        Set<String> topical = syllabus.wordsOf(one.answers());
        return Name.wordsOf(one.name().stem()).stream()
                .filter(word -> !topical.contains(word))
                .collect(joining(" "));
    }
}
