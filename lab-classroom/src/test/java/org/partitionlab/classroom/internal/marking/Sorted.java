package org.partitionlab.classroom.internal.marking;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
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

    static Sorted of(Path given) throws IOException {
        return of(given, Stated.NOTHING);
    }

    static Sorted of(Path given, Stated stated) throws IOException {
        try (Inbox inbox = Inbox.read(given, ROOT, stated)) {
            Map<String, Work> rows = new TreeMap<>();
            List<FileUse> files = new ArrayList<>(inbox.strays());
            for (Submission submission : inbox.submissions()) {
                Work work = submission.read(MARKED);
                rows.put(submission.student(), work);
                files.addAll(work.uses());
            }
            return new Sorted(rows, files);
        }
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
                .map(file -> file.answers().orElseThrow())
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
