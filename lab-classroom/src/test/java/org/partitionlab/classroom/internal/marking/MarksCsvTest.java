package org.partitionlab.classroom.internal.marking;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.partitionlab.classroom.internal.marking.TaskMark.Result;
import org.partitionlab.course.internal.catalog.CourseFolder;

class MarksCsvTest {
    @Test
    void aLabFaultLeavesItsCellAndTheTotalEmptyAndNoTextBecomesAFormula() throws IOException {
        StringWriter out = new StringWriter();

        new MarksCsv(out, List.of(new CourseFolder(Path.of("..")).exercise("3")))
                .add(new StudentMarks(
                        "=1+1",
                        Stream.of(Result.DONE, Result.LAB_FAULT, Result.WRONG)
                                .map(result -> new TaskMark("", "", result, "", true))
                                .toList(),
                        List.of(new Note.NotDone("a;@b", Result.WRONG, "c\td"), new Note.Late()),
                        List.of()));

        assertThat(out.toString().lines())
                .containsExactly(
                        "student,03-alter task 1,03-alter task 2,03-alter task 3,total,notes",
                        "'=1+1,1,,0,,a;'@b: WRONG c d | handed in late");
    }
}
