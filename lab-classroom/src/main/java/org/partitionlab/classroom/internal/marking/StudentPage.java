package org.partitionlab.classroom.internal.marking;

import static j2html.TagCreator.each;
import static j2html.TagCreator.h2;
import static j2html.TagCreator.h3;
import static j2html.TagCreator.iff;
import static j2html.TagCreator.p;
import static j2html.TagCreator.pre;
import static j2html.TagCreator.table;
import static j2html.TagCreator.td;
import static j2html.TagCreator.tr;

import j2html.tags.DomContent;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.partitionlab.classroom.internal.marking.TaskMark.Mark;
import org.partitionlab.classroom.internal.marking.TaskMark.Result;
import org.partitionlab.support.internal.AtomicFile;
import org.partitionlab.support.internal.Html;
import org.partitionlab.support.internal.Phrases;

/** One student's feedback. It shows nothing of anybody else's. */
final class StudentPage {
    /** Marks each page that grade writes. */
    static final String ID = "partition-lab-feedback";

    private StudentPage() {}

    static void write(Path page, StudentMarks marks) throws IOException {
        int unknown = marks.count(Mark.UNKNOWN);
        String done = marks.count(Mark.EARNED) + " of " + marks.tasks().size() + " tasks are done.";
        String open = Phrases.count(unknown, "task has", "tasks have")
                + " no mark yet, so this is not your total. Your instructor knows why.";
        List<TaskMark> failed = marks.tasks().stream()
                .filter(task -> Set.of(Result.WRONG, Result.TO_DO, Result.NOT_COMPILED, Result.LAB_FAULT)
                        .contains(task.result()))
                .toList();
        AtomicFile.write(
                page,
                Html.page(
                        "Feedback for " + marks.student(),
                        "td:last-child { overflow-wrap: normal; }",
                        p(unknown == 0 ? done : done + " " + open).withId(ID),
                        table(each(
                                marks.tasks(),
                                task -> tr(
                                        td(heading(task)),
                                        td(task.result().label()).withClass(task.mark().style)))),
                        each(marks.notesForTheStudent(), note -> p(note.text())),
                        each(failed, StudentPage::details)));
    }

    private static String heading(TaskMark task) {
        return task.task() + ": " + task.title();
    }

    private static DomContent details(TaskMark task) {
        String what =
                switch (task.result()) {
                    case NOT_COMPILED -> "What the compiler said";
                    case LAB_FAULT -> "What went wrong in the lab";
                    default -> "What was expected, and what happened";
                };
        return each(
                h2(heading(task)),
                task.result() == Result.TO_DO
                        ? p("Your file still says todo for this task.")
                        : each(h3(what), pre(task.reason())),
                iff(!task.commands().isEmpty(), each(h3("Your commands"), pre(task.commands()))),
                h3("To get the same case on your own machine"),
                pre(task.repeat()));
    }
}
