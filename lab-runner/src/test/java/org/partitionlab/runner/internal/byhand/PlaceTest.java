package org.partitionlab.runner.internal.byhand;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.partitionlab.course.internal.catalog.CourseFolder;
import org.partitionlab.course.internal.catalog.ExerciseFolder;
import org.partitionlab.course.internal.progress.ProgressFile;
import org.partitionlab.course.internal.record.Outcome;
import org.partitionlab.runner.internal.UntouchedCourse;

class PlaceTest {
    private CourseFolder course;

    @BeforeEach
    void copyTheCourse(@TempDir Path folder) throws IOException {
        UntouchedCourse.writeTo(folder);
        course = new CourseFolder(folder);
    }

    private Place at(String exercise, int task) {
        return Place.task(course.exercise(exercise), task);
    }

    @Test
    void nextSkipsWhatIsDoneAndComesRoundToWhatIsNot() throws IOException {
        for (ExerciseFolder exercise : course.exercises()) {
            for (int task : exercise.lesson().tasks().keySet()) {
                boolean open = task == 2 && exercise.name().matches("0[37].*");
                ProgressFile.update(exercise, known -> known.withByHand(task, open ? Outcome.WRONG : Outcome.DONE));
            }
        }

        assertThat(at("3", 2).next().map(Place::prompt)).contains("07-consumer-offsets task 2");
        assertThat(at("16", 1).next().map(Place::prompt)).contains("03-alter task 2");
        ProgressFile.update(course.exercise("7"), known -> known.withByHand(2, Outcome.DONE));
        assertThat(at("3", 2).next()).isEmpty();
    }

    @Test
    void nextTakesTheWordsThatItAdvises() {
        List<String> words = List.of(at("7", 2).comeBack().split(" "));

        assertThat(at("1", 1).named(words.subList(1, words.size())).prompt()).isEqualTo("07-consumer-offsets task 2");
        assertThat(at("1", 1).named(List.of("alter")).prompt()).isEqualTo("03-alter task 1");
        assertThatThrownBy(() -> at("1", 1).named(List.of("3", "two"))).hasMessageContaining("next 3 2");
    }
}
