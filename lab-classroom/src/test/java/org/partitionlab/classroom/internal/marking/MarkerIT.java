package org.partitionlab.classroom.internal.marking;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.partitionlab.classroom.internal.marking.TaskMark.Mark;

class MarkerIT {

    @Test
    void aFaultOfTheLabsIsNoZeroAndAHaltedJvmIs(@TempDir Path folder) throws Exception {
        Path student = Files.createDirectories(folder.resolve("class/student"));
        Files.writeString(student.resolve("Answers.java"), "package " + Sorted.ALTER.packageName() + ";" + """
                class Answers {
                    static void growOrders(org.partitionlab.course.Lab lab) throws Exception {
                        var disks = lab.admin().describeLogDirs(java.util.List.of(2)).allDescriptions().get().get(2);
                        var data = java.nio.file.Path.of(disks.keySet().iterator().next());
                        java.nio.file.Files.move(data, data.resolveSibling("gone"));
                        java.nio.file.Files.createFile(data);
                        lab.run("kafka-topics.sh --create --topic more --replica-assignment 2");
                        while (true) {
                            lab.layout();
                        }
                    }
                    static void addPartitions(org.partitionlab.course.Lab lab, String topic, int extra) {
                        Runtime.getRuntime().halt(1);
                    }
                    static boolean keyMoves(int hash, int before, int after) {
                        return hash % before != hash % after;
                    }
                }""");

        try (Inbox inbox = Inbox.read(student.getParent(), Sorted.ALTER.root(), Sorted.NOTHING);
                Marker marker = new Marker(
                        new Marker.Terms(List.of(Sorted.ALTER), 60, 1, false), null, folder.resolve("runs"))) {
            StudentMarks marks = marker.mark(inbox.submissions().get(0), task -> {});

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
