package org.partitionlab.classroom.internal.marking;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.partitionlab.classroom.internal.marking.TaskMark.Mark;
import org.partitionlab.support.internal.ConsoleText;
import org.partitionlab.support.internal.Phrases;

/** What marking has to say of the class, besides the marks. */
public final class Feedback {
    private static final int MOST_TASKS = 5;
    private static final int MOST_REASONS = 3;

    private Feedback() {}

    /** Whether a file that starts like this is a page that grade wrote. */
    static boolean isPage(String start) {
        return start.contains("id=\"" + StudentPage.ID + "\"");
    }

    /** Names each student whose total is empty, with the causes. Empty if there is none. */
    public static String ofTheUnmarked(List<StudentMarks> students) {
        List<StudentMarks> open =
                students.stream().filter(student -> student.total().isEmpty()).toList();
        if (open.isEmpty()) {
            return "";
        }
        StringBuilder text = new StringBuilder("\n" + Phrases.count(open.size(), "student has", "students have")
                + " empty cells, and no total. Fix the cause, and mark them again:\n");
        for (StudentMarks student : open) {
            String causes = student.notes().stream()
                    .filter(Note::leavesCellsEmpty)
                    .map(Note::text)
                    .collect(Collectors.joining(" | "));
            text.append("  " + oneLine(student.student() + ": " + causes) + "\n");
        }
        return text.toString();
    }

    /** Names the work that a roster gives to nobody. Empty if there is none. */
    public static String ofTheUnmatched(List<StudentMarks> students) {
        String lines = students.stream()
                .flatMap(row -> row.notes().stream()
                        .filter(Note.Unmatched.class::isInstance)
                        .map(note -> "  " + oneLine(row.student() + ": " + ((Note.Unmatched) note).why()) + "\n"))
                .collect(Collectors.joining());
        return lines.isEmpty() ? "" : "\nThis work is marked in rows of its own, at the end:\n" + lines;
    }

    /** For each task that somebody did not earn, those marks. The task with the most comes first. */
    static List<List<TaskMark>> missed(List<StudentMarks> students) {
        return largestFirst(students.stream()
                .flatMap(student -> student.tasks().stream())
                .filter(task -> task.mark() == Mark.NOT_EARNED)
                .collect(Collectors.groupingBy(TaskMark::task, TreeMap::new, Collectors.toList()))
                .values());
    }

    /** Each with its count. Reasons that differ only in their numbers are one mistake. */
    static List<String> commonestReasons(List<TaskMark> task) {
        var alike = task.stream()
                .collect(Collectors.groupingBy(
                        mark -> firstLine(mark).replaceAll("\\d+", ""), TreeMap::new, Collectors.toList()));
        return largestFirst(alike.values()).stream()
                .limit(MOST_REASONS)
                .map(same -> same.size() + " x " + firstLine(same.get(0)))
                .toList();
    }

    /**
     * The tasks that more than half did not earn; failing that, the one that the most did not. Only known marks count.
     */
    public static String ofTheClass(List<StudentMarks> students) {
        List<TaskMark> all =
                students.stream().flatMap(student -> student.tasks().stream()).toList();
        List<TaskMark> known =
                all.stream().filter(task -> task.mark() != Mark.UNKNOWN).toList();
        if (known.isEmpty()) {
            return "No task was marked.\n";
        }
        Map<String, Long> marked = known.stream().collect(Collectors.groupingBy(TaskMark::task, Collectors.counting()));
        List<List<TaskMark>> worst = missed(students);
        String scope = known.size() < all.size() ? "This leaves out the work that was not marked.\n" : "";
        if (worst.isEmpty()) {
            return "Nobody got a task wrong.\n" + scope;
        }
        List<List<TaskMark>> most = worst.stream()
                .filter(task ->
                        2L * task.size() > marked.getOrDefault(task.get(0).task(), 0L))
                .limit(MOST_TASKS)
                .toList();
        StringBuilder text = new StringBuilder(
                most.isEmpty()
                        ? "At least half of the class earned each task. The hardest was:\n"
                        : "The tasks that most of the class did not earn:\n");
        for (List<TaskMark> task : most.isEmpty() ? worst.subList(0, 1) : most) {
            text.append("\n  " + task.get(0).task() + ", " + task.get(0).title() + ": " + task.size() + " of "
                    + marked.get(task.get(0).task()) + "\n");
            commonestReasons(task).forEach(reason -> text.append(ConsoleText.wrap(reason, 4)));
        }
        return text + (scope.isEmpty() ? "" : "\n" + scope);
    }

    private static <T> List<List<T>> largestFirst(Collection<List<T>> groups) {
        return groups.stream()
                .sorted(Comparator.comparing(group -> -group.size()))
                .toList();
    }

    private static String firstLine(TaskMark mark) {
        return oneLine(mark.result().label() + " " + mark.firstLine()).strip();
    }

    /** Students' names and messages may hold line breaks and a terminal's codes. */
    public static String oneLine(String text) {
        return text.replaceAll("\\p{Cntrl}", " ");
    }
}
