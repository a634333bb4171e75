package org.partitionlab.classroom.internal.marking;

import static j2html.TagCreator.a;
import static j2html.TagCreator.each;
import static j2html.TagCreator.h2;
import static j2html.TagCreator.h3;
import static j2html.TagCreator.li;
import static j2html.TagCreator.p;
import static j2html.TagCreator.table;
import static j2html.TagCreator.td;
import static j2html.TagCreator.th;
import static j2html.TagCreator.tr;
import static j2html.TagCreator.ul;
import static java.nio.charset.StandardCharsets.UTF_8;

import j2html.tags.DomContent;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.partitionlab.classroom.internal.marking.TaskMark.Mark;
import org.partitionlab.support.internal.AtomicFile;
import org.partitionlab.support.internal.Html;

/** The instructor's page: students by tasks, the commonest reasons, and a link to each student's page. */
public final class ClassPage {
    /** No student's page gets this name. */
    public static final String NAME = "index";

    private ClassPage() {}

    /** {@code pages} has each student's file name. */
    static void write(Path folder, List<StudentMarks> students, List<String> pages, long seed) throws IOException {
        List<TaskMark> tasks = students.get(0).tasks();
        DomContent header = tr(
                th("Student"),
                th("Total"),
                each(
                        tasks,
                        task -> th(task.task().replaceFirst("-.* task ", "/"))
                                .withTitle(task.task() + ": " + task.title())));
        List<DomContent> rows = IntStream.range(0, students.size())
                .mapToObj(at -> row(students.get(at), pages.get(at)))
                .toList();
        List<List<TaskMark>> missed = Feedback.missed(students);
        AtomicFile.write(
                folder.resolve(NAME + ".html"),
                Html.page(
                        "The class's results",
                        p("This page names every student, so do not hand it out. The seed was " + seed + ".")
                                .withId(StudentPage.ID),
                        p("A column 03/2 is exercise 03, task 2. An h is work"
                                + " by hand that was counted, and a ? has no mark yet."),
                        Html.wide("The marks", table(header).with(rows)),
                        ul(each(
                                students,
                                student -> each(student.notes(), note -> li(student.student() + ": " + note.text())))),
                        h2("The commonest reasons"),
                        missed.isEmpty()
                                ? p("Nobody got a task wrong.")
                                : each(missed, task -> reasons(task, students))));
    }

    private static DomContent row(StudentMarks student, String page) {
        String link = URLEncoder.encode(page, UTF_8).replace("+", "%20") + ".html";
        return tr(
                td(a(student.student()).withHref(link)).withStyle("white-space: nowrap"),
                td(student.total().isPresent() ? "" + student.total().getAsInt() : "?"),
                each(
                        student.tasks(),
                        task -> td(task.result() == TaskMark.Result.BY_HAND
                                        ? "h"
                                        : task.mark() == Mark.UNKNOWN ? "?" : task.mark().cell)
                                .withClass(task.mark().style)
                                .withCondTitle(
                                        task.mark() != Mark.EARNED,
                                        task.result().label())));
    }

    private static DomContent reasons(List<TaskMark> task, List<StudentMarks> all) {
        long students = all.stream()
                .flatMap(student -> student.tasks().stream())
                .filter(one -> one.task().equals(task.get(0).task()) && one.mark() != Mark.UNKNOWN)
                .count();
        return each(
                h3(task.get(0).task() + ", " + task.get(0).title() + ": " + task.size() + " of " + students
                        + " did not earn it"),
                ul(each(Feedback.commonestReasons(task), reason -> li(reason))));
    }
}
