package org.partitionlab.classroom.internal.marking;

import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;
import org.partitionlab.course.internal.catalog.ExerciseFolder;

/** Writes marks as CSV: a row for each student, and a column for each task. */
public final class MarksCsv {
    private final CSVPrinter csv;

    /** Writes the header. */
    public MarksCsv(Writer out, List<ExerciseFolder> exercises) throws IOException {
        csv = new CSVPrinter(out, CSVFormat.RFC4180);
        List<String> header = new ArrayList<>(List.of("student"));
        for (ExerciseFolder exercise : exercises) {
            exercise.lesson().tasks().keySet().forEach(task -> header.add(TaskMark.name(exercise, task)));
        }
        header.addAll(List.of("total", "notes"));
        csv.printRecord(header);
    }

    /** The row is flushed, so an interrupted run keeps the students that it has finished. */
    public void add(StudentMarks student) throws IOException {
        List<String> row = new ArrayList<>(List.of(safe(student.student())));
        student.marks().forEach(mark -> row.add(mark.cell));
        row.add(student.total().isPresent() ? Integer.toString(student.total().getAsInt()) : "");
        row.add(safe(String.join(" | ", student.notes().stream().map(Note::text).toList())));
        csv.printRecord(row);
        csv.flush();
    }

    /** Whether a file that starts like this has the header, also after a spreadsheet has saved it. */
    static boolean isMarks(String start) {
        return start.matches("(?s)\\W*student\\W+\\d\\d-[\\w-]+ task \\d.*");
    }

    /** Nothing that a spreadsheet could take for a formula, even one that splits cells at semicolons. */
    static String safe(String cell) {
        return Feedback.oneLine(cell).replaceAll("(^|;)(\\s*\"?[=+@-])", "$1'$2");
    }
}
