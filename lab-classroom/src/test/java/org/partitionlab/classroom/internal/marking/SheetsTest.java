package org.partitionlab.classroom.internal.marking;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringWriter;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.partitionlab.classroom.internal.marking.TaskMark.Result;

class SheetsTest {
    @Test
    void aLabFaultLeavesItsCellAndTheTotalEmptyAndNoTextBecomesAFormula() throws IOException {
        Sheets sheets = new Sheets(new StringWriter(), new StringWriter(), false);

        sheets.start(List.of(Sorted.ALTER), List.of(new FileUse("-x/", List.of(), Optional.of(Reason.BUILT))));
        sheets.add(new StudentMarks(
                "=1+1",
                Stream.of(Result.DONE, Result.LAB_FAULT, Result.WRONG)
                        .map(result -> new TaskMark("", "", result, "", true, "", ""))
                        .toList(),
                List.of(new Note.NotDone("a;@b", Result.WRONG, "c\td"), new Note.Late()),
                List.of(new FileUse("a,b.sh", List.of("02-create", "03-alter"), Optional.empty())),
                0));

        assertThat(sheets.marks().toString().lines())
                .containsExactly(
                        "student,03-alter task 1,03-alter task 2,03-alter task 3,total,notes",
                        "'=1+1,1,,0,,a;'@b: WRONG c d | handed in late");
        assertThat(sheets.files().toString().lines())
                .containsExactly(
                        "student,file,used for,why not",
                        "\"\",'-x/,,it is the output of a build",
                        "'=1+1,\"a,b.sh\",02-create 03-alter,");
    }
}
