package org.partitionlab.runner.internal.marking;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.partitionlab.support.internal.AtomicFile;
import org.partitionlab.support.internal.ConsoleText;
import org.partitionlab.support.internal.Html;

/** What marking has to say besides the marks: to each student, and of the class. */
public final class Feedback {
    private static final int MOST_TASKS = 5;
    private static final int MOST_REASONS = 3;

    private Feedback() {}

    /** One page, named after the student. It shows nothing of anybody else's. */
    public static void write(Path folder, StudentMarks marks, long seed) throws IOException {
        StringBuilder html = new StringBuilder(Html.head("Feedback for " + marks.student()));
        html.append(Html.element("p", marks.total() + " of " + marks.tasks().size() + " tasks are done."))
                .append("<table>\n");
        for (StudentMarks.TaskMark task : marks.tasks()) {
            html.append("<tr>" + Html.element("td", task.task() + ": " + task.title()))
                    .append("<td class=\"" + (task.mark() == StudentMarks.Mark.EARNED ? "good" : "bad") + "\">"
                            + task.verdict() + "</td>")
                    .append("<td>" + (task.reason().isEmpty() ? "" : Html.element("pre", task.reason()))
                            + "</td></tr>\n");
        }
        html.append("</table>\n");
        marks.notes().stream()
                .filter(note -> note.matches("not marked: .*|no answers file .*|[\\w-]+: used .*"))
                .forEach(note -> html.append(
                        Html.element("p", note.replaceFirst(": make sure that it is their own work$", ""))));
        html.append(Html.element("p", "To get the same cases on your own machine: ./lab run EXERCISE --seed " + seed));
        AtomicFile.write(folder.resolve(StudentMarks.fileName(marks.student()) + ".html"), html + "</html>\n");
    }

    /** The tasks that more than half of the class did not earn; failing that, the one that the most did not. */
    public static String ofTheClass(List<StudentMarks> students) {
        Map<String, List<StudentMarks.TaskMark>> missed = students.stream()
                .flatMap(student -> student.tasks().stream())
                .filter(task -> task.mark() == StudentMarks.Mark.NOT_EARNED)
                .collect(Collectors.groupingBy(StudentMarks.TaskMark::task, TreeMap::new, Collectors.toList()));
        List<List<StudentMarks.TaskMark>> worst = largestFirst(missed.values());
        if (worst.isEmpty()) {
            return "Nobody got a task wrong.\n";
        }
        List<List<StudentMarks.TaskMark>> most = worst.stream()
                .filter(task -> 2 * task.size() > students.size())
                .limit(MOST_TASKS)
                .toList();
        StringBuilder text = new StringBuilder(
                most.isEmpty()
                        ? "At least half of the class earned each task. The hardest was:\n"
                        : "The tasks that most of the class did not earn:\n");
        for (List<StudentMarks.TaskMark> task : most.isEmpty() ? worst.subList(0, 1) : most) {
            text.append("\n  " + task.get(0).task() + ", " + task.get(0).title() + ": " + task.size() + " of "
                    + students.size() + "\n");
            // Reasons that differ only in their numbers are one mistake.
            var alike = task.stream()
                    .collect(Collectors.groupingBy(
                            mark -> firstLine(mark).replaceAll("\\d+", ""), TreeMap::new, Collectors.toList()));
            largestFirst(alike.values()).stream()
                    .limit(MOST_REASONS)
                    .forEach(same -> text.append(ConsoleText.wrap(same.size() + " x " + firstLine(same.get(0)), 4)));
        }
        return text.toString();
    }

    private static <T> List<List<T>> largestFirst(Collection<List<T>> groups) {
        return groups.stream()
                .sorted(Comparator.comparing(group -> -group.size()))
                .toList();
    }

    private static String firstLine(StudentMarks.TaskMark mark) {
        return (mark.verdict() + " " + mark.reason().lines().findFirst().orElse(""))
                .replaceAll("\\p{Cntrl}", " ")
                .strip();
    }
}
