package org.partitionlab.classroom.internal.marking;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.partitionlab.course.internal.catalog.ExerciseFolder;

/**
 * All that marking decides before it runs anything.
 *
 * @param files what became of each file of the input
 */
record Sorted(Map<String, Work> rows, List<FileUse> files) {
    static final Path ROOT = Path.of("").toAbsolutePath().getParent();
    static final ExerciseFolder CREATE = ExerciseFolder.named(ROOT, "02-create");
    static final ExerciseFolder ALTER = ExerciseFolder.named(ROOT, "03-alter");
    static final ExerciseFolder FAILOVER = ExerciseFolder.named(ROOT, "11-failover");
    static final List<ExerciseFolder> MARKED = List.of(CREATE, ALTER, FAILOVER);

    private static final Map<ExerciseFolder, String> PACKAGES =
            MARKED.stream().collect(Collectors.toMap(exercise -> exercise, ExerciseFolder::packageName));
    private static final Map<ExerciseFolder, String> FUNCTIONS = Map.of(
            CREATE, "createPayments() { :; }\nisRefused() { :; }\n",
            ALTER, "function growOrders {\n:\n}\n",
            FAILOVER, "createPayments() { :; }\nacks() { :; }\n");

    static final Syllabus SYLLABUS = new Syllabus(ROOT);
    static final Stated NOTHING = new Stated(Set.of(), Set.of(), Set.of());

    /** From a real folder or zip. */
    static Sorted of(Path given) {
        return of(Inbox.read(given, ROOT, NOTHING));
    }

    /** From memory: a folder that holds all of the tree. */
    static Sorted of(Tree tree) {
        return of(tree, NOTHING);
    }

    static Sorted of(Tree tree, Stated stated) {
        return of(Inbox.of(InMemory.of(tree), "in", SYLLABUS, stated));
    }

    /** From memory: the folder or zip of this name in the tree. */
    static Sorted of(Tree tree, String given) {
        return of(Inbox.of(InMemory.of(tree, given), given, SYLLABUS, NOTHING));
    }

    static Sorted of(Inbox inbox) {
        try (inbox) {
            Map<String, Work> rows = new TreeMap<>();
            List<FileUse> files = new ArrayList<>(inbox.strays());
            for (Submission submission : inbox.submissions()) {
                Work work = new Work(submission, MARKED);
                rows.put(submission.student(), work);
                files.addAll(work.uses());
            }
            return new Sorted(rows, files);
        }
    }

    /** Every row with its choices and notes, and the fate of every file but those that an operating system adds. */
    List<Object> all() {
        return List.of(
                MARKED.stream().map(this::used).toList(),
                rows.values().stream().map(Work::notes).toList(),
                files.stream()
                        .filter(use -> !use.reason().equals(Optional.of(Reason.SYSTEM)))
                        .toList());
    }

    /** An answer whose last word is the tag. */
    static String java(ExerciseFolder exercise, String tag) {
        return "package " + PACKAGES.get(exercise) + ";\nclass Answers {}\n// " + tag;
    }

    static String script(ExerciseFolder exercise, String tag) {
        return FUNCTIONS.get(exercise) + "# " + tag;
    }

    /** The tags of the files to run; or else "0" for missing, and "?" for not marked. */
    String used(String student, ExerciseFolder exercise) {
        Work.Choice choice = rows.get(student).choice(exercise);
        if (choice.used().isEmpty()) {
            return choice.complete() ? "0" : "?";
        }
        return choice.used().stream()
                .map(HandedIn::answers)
                .map(answers -> answers.edited() ? answers.text().replaceFirst("(?s).*\\s", "") : "stub")
                .collect(Collectors.joining("+"));
    }

    Map<String, String> used(ExerciseFolder exercise) {
        Map<String, String> all = new TreeMap<>();
        rows.keySet().forEach(student -> all.put(student, used(student, exercise)));
        return all;
    }

    String notes(String student) {
        return rows.get(student).notes().stream().map(Note::text).collect(Collectors.joining(" | "));
    }
}
