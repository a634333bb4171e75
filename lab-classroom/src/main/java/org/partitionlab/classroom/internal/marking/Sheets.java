package org.partitionlab.classroom.internal.marking;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.csv.CSVFormat;
import org.partitionlab.course.internal.catalog.ExerciseFolder;

/**
 * Writes the run's two tables as CSV.
 *
 * @param marks gets a row for each student, and a column for each task
 * @param withDrills whether the marks have a column for the drills, which are all done by hand
 * @param files gets what became of every file. A name that ends in a slash stands for all in that folder.
 */
public record Sheets(Writer marks, Writer files, boolean withDrills) {

    /** It starts with the mark by which a spreadsheet knows UTF-8. */
    public static Writer create(Path file) throws IOException {
        // Unlike Files.newBufferedWriter, it does not fail on a character that was cut in two.
        return new OutputStreamWriter(Files.newOutputStream(file), UTF_8).append('\uFEFF');
    }

    /** Writes the headers, and what belongs to no student. */
    public void start(List<ExerciseFolder> exercises, List<FileUse> strays) throws IOException {
        List<String> header = new ArrayList<>(List.of("student"));
        for (ExerciseFolder exercise : exercises) {
            exercise.lesson().tasks().keySet().forEach(task -> header.add(TaskMark.name(exercise, task)));
        }
        header.addAll(withDrills ? List.of("total", "drills", "notes") : List.of("total", "notes"));
        print(marks, header);
        print(files, List.of("student", "file", "used for", "why not"));
        list("", strays);
    }

    public void add(StudentMarks student) throws IOException {
        List<String> row = new ArrayList<>(List.of(student.student()));
        student.marks().forEach(mark -> row.add(mark.cell));
        row.add(student.total().isPresent() ? Integer.toString(student.total().getAsInt()) : "");
        if (withDrills) {
            row.add(student.total().isEmpty() && student.drillsByHand() == 0 ? "" : "" + student.drillsByHand());
        }
        row.add(String.join(" | ", student.notes().stream().map(Note::text).toList()));
        print(marks, row);
        list(student.student(), student.files());
    }

    private void list(String student, List<FileUse> uses) throws IOException {
        for (FileUse use : uses) {
            String reason = use.reason().map(Reason::words).orElse("");
            print(files, List.of(student, use.path(), String.join(" ", use.exercises()), reason));
        }
    }

    /** The row is flushed, so an interrupted run keeps the students that it has finished. */
    private static void print(Writer out, List<String> cells) throws IOException {
        CSVFormat.RFC4180.printRecord(out, cells.stream().map(Sheets::safe).toArray());
        out.flush();
    }

    /** Nothing that a spreadsheet could take for a formula, even one that splits cells at semicolons. */
    private static String safe(String cell) {
        return Feedback.oneLine(cell).replaceAll("(^|;)(\\s*\"?[=+@-])", "$1'$2");
    }

    /** Whether a file that starts like this has the marks' header, also after a spreadsheet has saved it. */
    static boolean isMarks(String start) {
        return start.matches("(?s)\\W*student\\W+\\d\\d-[\\w-]+ task \\d.*");
    }
}
