package org.partitionlab.runner.internal.marking;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.partitionlab.course.internal.catalog.CourseFolder;
import org.partitionlab.runner.internal.marking.StudentMarks.Mark;

class MarksCsvTest {
    @Test
    void aLabFaultLeavesItsCellEmptyAndNoTextBecomesAFormula() throws IOException {
        StringWriter out = new StringWriter();

        new MarksCsv(out, List.of(new CourseFolder(Path.of("..")).exercise("3")))
                .add(new StudentMarks(
                        "=1+1",
                        Stream.of(Mark.EARNED, Mark.UNKNOWN, Mark.NOT_EARNED)
                                .map(mark -> new StudentMarks.TaskMark("", "", mark, "", ""))
                                .toList(),
                        List.of("a;@b", "c\td")));

        assertThat(out.toString().lines())
                .containsExactly(
                        "student,03-alter task 1,03-alter task 2,03-alter task 3,total,notes",
                        "'=1+1,1,,0,1,a;'@b | c d");
    }
}
