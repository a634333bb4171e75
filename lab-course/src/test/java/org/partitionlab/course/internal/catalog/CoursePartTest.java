package org.partitionlab.course.internal.catalog;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CoursePartTest {
    private static final Path ROOT = Path.of("").toAbsolutePath().getParent();

    @TempDir
    Path other;

    private void write(String folder, String attributes) throws IOException {
        Files.createDirectories(other.resolve(folder + "/src"));
        Files.writeString(
                other.resolve(folder + "/README.adoc"),
                "= Title\n" + attributes
                        + "\n\n[.tasks]\n== Tasks\n\n[.task]\n=== Task 1: One\n\n[.task]\n=== Task 2: Two\n");
    }

    @Test
    void eachExerciseAndDrillComesAfterAllThatItNeeds() {
        List<String> done = new ArrayList<>();
        for (ExerciseFolder exercise : CoursePart.exercisesInOrder(ROOT)) {
            assertThat(done).as(exercise.name()).containsAll(exercise.lesson().needs());
            done.add(exercise.number());
        }
        assertThat(CoursePart.all(ROOT).stream().flatMap(part -> part.drills().stream()))
                .containsExactlyInAnyOrderElementsOf(DrillFolder.all(ROOT));
    }

    @Test
    void theReadmeShowsTheSameWay() throws IOException {
        List<String> rows = new ArrayList<>();
        for (CoursePart part : CoursePart.all(ROOT)) {
            rows.add("| **" + part.heading() + "** | Then drill"
                    + (part.drills().size() == 1 ? " " : "s ")
                    + part.drills().stream().map(drill -> "" + drill.number()).collect(joining(", ")) + " |");
            for (ExerciseFolder exercise : part.exercises()) {
                rows.add("| [" + exercise.name() + "]");
                rows.add(("| " + String.join(", ", exercise.lesson().needs())).strip() + " |\n");
            }
        }
        assertThat(Files.readString(ROOT.resolve("README.md"))).containsSubsequence(rows);
    }

    @Test
    void releasedDrillsKeepTheirNumbersAndNoTwoShareOne() {
        assertThat(DrillFolder.all(ROOT))
                .map(drill -> drill.number() + " " + drill.name())
                .startsWith(
                        "1 busy-broker",
                        "2 ghost-broker",
                        "3 half-done",
                        "4 idle-broker",
                        "5 lagging-group",
                        "6 offline-partition",
                        "7 stuck-move",
                        "8 writes-refused");
        assertThat(DrillFolder.all(ROOT)).map(DrillFolder::number).doesNotHaveDuplicates();
    }

    @Test
    void whatNamesNoPartOrNumberComesLastAndADrillWithoutItsExerciseIsInNoPart() throws IOException {
        write("exercises/01-own", "");
        write("exercises/02-core", ":part: 1. Core");
        write("drills/alpha", ":needs: 01");
        write("drills/beta", ":number: 7\n:needs: 02");
        write("drills/gamma", ":needs: 09");

        assertThat(CoursePart.all(other))
                .map(part -> part.heading() + ": " + part.drillAdvice())
                .containsExactly(
                        "Part 1. Core: After this part, take ./lab drill 7.",
                        "More exercises: After this part, take ./lab drill 8.");
    }

    @Test
    void aTaskThatNeedsALaterKafkaIsLeftOutAndNamed() throws IOException {
        write("exercises/01-new", ":task-1-needs-kafka: 3.9\n:task-2-needs-kafka: 99.0");
        Lesson lesson = new ExerciseFolder(other, "01-new").lesson();

        assertThat(lesson.tasks()).containsOnlyKeys(1);
        assertThat(lesson.writtenTasks()).containsOnlyKeys(1, 2);
        assertThat(lesson.leftOutText()).contains("Task 2 needs Kafka 99.0");
    }
}
