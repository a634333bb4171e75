package org.partitionlab.runner.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.partitionlab.runner.internal.marking.Inbox;
import org.partitionlab.runner.internal.marking.Marker;
import org.partitionlab.runner.internal.marking.Note;
import org.partitionlab.runner.internal.marking.Stated;
import org.partitionlab.runner.internal.marking.StudentMarks;
import org.partitionlab.runner.internal.marking.TaskMark.Mark;

class MarkerIT {

    @Test
    void aFaultOfTheLabsIsNoZeroAndAHaltedJvmIs(@TempDir Path folder) throws Exception {
        Path student = Files.createDirectories(folder.resolve("class/student"));
        AlterAnswer.job(
                student,
                1,
                AlterAnswer.BREAK_THE_DISK
                        + "static void addPartitions(org.partitionlab.course.Lab lab, String topic, int extra)"
                        + "{ Runtime.getRuntime().halt(1); }"
                        + AlterAnswer.RULE + "{ return hash % before != hash % after; }");

        try (Inbox inbox = Inbox.read(student.getParent(), AlterAnswer.ALTER.root(), Stated.NOTHING);
                Marker marker = new Marker(List.of(AlterAnswer.ALTER), 60, 1, folder.resolve("runs"))) {
            StudentMarks marks = marker.mark(inbox.submissions().get(0));

            assertThat(marks.marks()).containsExactly(Mark.UNKNOWN, Mark.NOT_EARNED, Mark.EARNED);
            assertThat(marks.total()).isEmpty();
            assertThat(marks.notes())
                    .extracting(Note::text)
                    .satisfiesExactly(
                            note -> assertThat(note).contains("task 1: LAB FAULT"),
                            note -> assertThat(note).contains("task 2: WRONG", "ended the JVM"));
        }
    }
}
