package org.partitionlab.runner.internal.study;

import java.io.IOException;
import java.util.List;
import org.partitionlab.course.internal.catalog.CourseUnit;
import org.partitionlab.course.internal.catalog.DrillFolder;
import org.partitionlab.course.internal.catalog.Lesson;
import org.partitionlab.course.internal.progress.ProgressFile;
import org.partitionlab.support.internal.ConsoleText;
import org.partitionlab.support.internal.LabException;

/** Gives a task's hints one at a time, and remembers which the student has seen. */
public final class Hints {
    private Hints() {}

    /**
     * The hints of this lesson that were shown before, and one more.
     *
     * @throws LabException if the exercise has no such task
     */
    public static String showNext(CourseUnit exercise, int task, Lesson lesson) throws IOException {
        List<String> hints = lesson.hints().get(task);
        if (hints == null) {
            throw new LabException(
                    exercise.name() + " has the tasks " + lesson.tasks().keySet() + ", and no task " + task + ".");
        }
        int shown = ProgressFile.update(exercise, progress -> progress.withNextHint(task, hints.size()))
                .hintsShown(task);
        StringBuilder text =
                new StringBuilder((exercise instanceof DrillFolder ? "" : exercise.name() + ", task " + task + ": ")
                        + lesson.tasks().get(task) + "\n");
        for (int number = 1; number <= shown; number++) {
            text.append('\n');
            String hint = hints.get(number - 1);
            // A command is not wrapped, so that it can be copied.
            ("Hint " + number + " of " + hints.size() + ":" + (hint.startsWith("\t") ? "\n" : " ") + hint)
                    .lines()
                    .forEach(line -> text.append(
                            line.startsWith("\t") ? ConsoleText.indent(line.strip(), 6) : ConsoleText.wrap(line, 2)));
        }
        return text.toString();
    }
}
