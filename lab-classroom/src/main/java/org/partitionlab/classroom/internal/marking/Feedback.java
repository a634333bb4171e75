package org.partitionlab.classroom.internal.marking;

import static j2html.TagCreator.each;
import static j2html.TagCreator.p;
import static j2html.TagCreator.pre;
import static j2html.TagCreator.table;
import static j2html.TagCreator.td;
import static j2html.TagCreator.tr;

import j2html.tags.DomContent;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.partitionlab.classroom.internal.marking.TaskMark.Mark;
import org.partitionlab.support.internal.AtomicFile;
import org.partitionlab.support.internal.ConsoleText;
import org.partitionlab.support.internal.Html;
import org.partitionlab.support.internal.Phrases;

/** What marking has to say besides the marks: to each student, and of the class. */
public final class Feedback {
    private static final int MOST_TASKS = 5;
    private static final int MOST_REASONS = 3;
    private static final String PAGE_ID = "partition-lab-feedback";

    private Feedback() {}

    /** One student's page. It shows nothing of anybody else's. */
    public static void write(Path page, StudentMarks marks, long seed) throws IOException {
        int unknown = marks.count(Mark.UNKNOWN);
        String done = marks.count(Mark.EARNED) + " of " + marks.tasks().size() + " tasks are done.";
        String open = Phrases.count(unknown, "task has", "tasks have") + " no mark yet, so this is not your total.";
        String html = Html.page(
                "Feedback for " + marks.student(),
                p(unknown == 0 ? done : done + " " + open).withId(PAGE_ID),
                table(each(marks.tasks(), Feedback::row)),
                each(marks.notesForTheStudent(), note -> p(note.text())),
                p("To get the same cases on your own machine: ./lab run EXERCISE --seed " + seed));
        AtomicFile.write(page, html);
    }

    private static DomContent row(TaskMark task) {
        return tr(
                td(task.task() + ": " + task.title()),
                td(task.result().label()).withClass(task.mark().style),
                task.reason().isEmpty() ? td() : td(pre(task.reason())));
    }

    /** Whether a file that starts like this is a page that {@link #write} wrote. */
    static boolean isPage(String start) {
        return start.contains("id=\"" + PAGE_ID + "\"");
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
        Map<String, List<TaskMark>> missed = known.stream()
                .filter(task -> task.mark() == Mark.NOT_EARNED)
                .collect(Collectors.groupingBy(TaskMark::task, TreeMap::new, Collectors.toList()));
        List<List<TaskMark>> worst = largestFirst(missed.values());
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
            // Reasons that differ only in their numbers are one mistake.
            var alike = task.stream()
                    .collect(Collectors.groupingBy(
                            mark -> firstLine(mark).replaceAll("\\d+", ""), TreeMap::new, Collectors.toList()));
            largestFirst(alike.values()).stream()
                    .limit(MOST_REASONS)
                    .forEach(same -> text.append(ConsoleText.wrap(same.size() + " x " + firstLine(same.get(0)), 4)));
        }
        return text + scope;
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
