package org.partitionlab.classroom.internal.marking;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.partitionlab.classroom.internal.roster.Enrolled;
import org.partitionlab.classroom.internal.roster.Matching;
import org.partitionlab.classroom.internal.roster.Roster;
import org.partitionlab.course.internal.catalog.ExerciseFolder;

/** The rows of the marks: one for each piece of work, or with a roster, one for each enrolled student first. */
public final class ClassList {
    private ClassList() {}

    /**
     * One row.
     *
     * @param fileName for its page
     * @param work none for a student to whom no work was given
     * @param note what the roster says of it
     */
    public record Row(String name, String fileName, Optional<Submission> work, Optional<Note> note) {
        /** A student who may have handed something in gets no 0. */
        StudentMarks withoutWork(List<ExerciseFolder> exercises) {
            var result = note.filter(Note::leavesCellsEmpty).isPresent()
                    ? TaskMark.Result.NOT_MARKED
                    : TaskMark.Result.MISSING;
            List<TaskMark> marks = exercises.stream()
                    .flatMap(exercise -> exercise.lesson().tasks().entrySet().stream()
                            .map(task -> new TaskMark(
                                    TaskMark.name(exercise, task.getKey()), task.getValue(), result, "", true, "", "")))
                    .toList();
            return new StudentMarks(name, marks, note.stream().toList(), List.of(), 0);
        }

        StudentMarks with(StudentMarks marks) {
            return new StudentMarks(
                    name,
                    marks.tasks(),
                    Stream.concat(note.stream(), marks.notes().stream()).toList(),
                    marks.files(),
                    marks.drillsByHand());
        }
    }

    public static List<Row> of(List<Submission> work, @Nullable Roster roster) {
        if (roster == null) {
            return work.stream()
                    .map(one -> new Row(one.student(), one.fileName(), Optional.of(one), Optional.empty()))
                    .toList();
        }
        Map<String, Submission> byName = new LinkedHashMap<>();
        work.forEach(one -> byName.put(one.student(), one));
        Set<String> taken = Inbox.reservedFileNames();
        var matching = new Matching(roster, List.copyOf(byName.keySet()));
        List<Row> rows = new ArrayList<>();
        for (Enrolled student : roster.students()) {
            Optional<Submission> own = matching.workOf(student).map(byName::get);
            List<String> perhaps = own.isPresent() ? List.of() : matching.perhapsOf(student);
            rows.add(new Row(
                    student.label(),
                    Inbox.fileName(student.label(), taken),
                    own,
                    own.isPresent()
                            ? Optional.empty()
                            : Optional.of(perhaps.isEmpty() ? new Note.Nothing() : new Note.Perhaps(perhaps))));
        }
        work.forEach(one -> matching.whyNobodys(one.student())
                .ifPresent(why -> rows.add(new Row(
                        one.student(),
                        Inbox.fileName(one.student(), taken),
                        Optional.of(one),
                        Optional.of(new Note.Unmatched(why))))));
        return rows;
    }
}
