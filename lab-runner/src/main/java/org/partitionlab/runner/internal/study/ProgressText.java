package org.partitionlab.runner.internal.study;

import java.nio.file.Files;
import java.util.Map;
import org.partitionlab.course.internal.catalog.CourseFolder;
import org.partitionlab.course.internal.catalog.CoursePart;
import org.partitionlab.course.internal.catalog.ExerciseFolder;
import org.partitionlab.course.internal.catalog.Lesson;
import org.partitionlab.course.internal.console.VerdictText;
import org.partitionlab.course.internal.record.Outcome;
import org.partitionlab.support.internal.ConsoleText;
import org.partitionlab.support.internal.Folders;

/** What {@code ./lab list} prints. */
public final class ProgressText {
    private ProgressText() {}

    public static String of(CourseFolder course, VerdictText verdicts) {
        return tasks(course, verdicts)
                + ExerciseProgress.firstUnfinished(course)
                        .map(next -> " Next: ./lab try " + next.name() + ", or ./lab run " + next.name())
                        .orElse("");
    }

    /** A result that is older than the student's answer is only mentioned, and does not count as done. */
    public static String tasks(CourseFolder course, VerdictText verdicts) {
        StringBuilder text = new StringBuilder();
        int done = 0;
        int all = 0;
        for (CoursePart part : CoursePart.all(course.root())) {
            text.append("== " + part.heading() + "\n");
            for (ExerciseFolder exercise : part.exercises()) {
                ExerciseProgress progress = ExerciseProgress.of(exercise);
                Lesson lesson = exercise.lesson();
                text.append(exercise.name() + ": " + lesson.title() + needs(lesson) + "\n");
                for (Map.Entry<Integer, String> task : lesson.tasks().entrySet()) {
                    text.append(line(progress, task.getKey(), task.getValue(), verdicts));
                    done += progress.isDone(task.getKey()) ? 1 : 0;
                    all++;
                }
                text.append(lesson.leftOutText());
            }
            text.append(ConsoleText.wrap(part.drillAdvice(), 0) + "\n");
        }
        return text.toString() + done + " of " + all + " done.";
    }

    /** What to take first, for the end of a line. */
    static String needs(Lesson lesson) {
        return lesson.needs().isEmpty() ? "" : "   (needs " + String.join(", ", lesson.needs()) + ")";
    }

    private static String line(ExerciseProgress progress, int task, String title, VerdictText verdicts) {
        Outcome byHand = progress.byHand(task);
        Outcome inFiles = progress.inFiles(task);
        if (byHand == Outcome.DONE || (byHand != null && (inFiles == null || inFiles == Outcome.TO_DO))) {
            String other = inFiles == null || inFiles == byHand ? "" : "; " + inFiles.label() + " in your file";
            return verdicts.line(byHand, task, title + "   (by hand" + other + ")");
        }
        Outcome outdated = progress.outdated(task);
        String note = outdated == null ? "" : "   (was " + outdated.label() + "; that is older than your answer)";
        return verdicts.line(inFiles, task, title + note);
    }

    /** The student's files, joined by a word such as "or". */
    public static String filesOf(ExerciseFolder exercise, String word) {
        return Folders.display(exercise.answers())
                + (Files.exists(exercise.shellStub())
                        ? "\n" + word + " " + Folders.display(exercise.shellAnswers())
                        : "");
    }
}
