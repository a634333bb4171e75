package org.partitionlab.runner.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.partitionlab.course.internal.catalog.CourseUnit;
import org.partitionlab.course.internal.catalog.DrillFolder;
import org.partitionlab.course.internal.catalog.ExerciseFolder;
import org.partitionlab.course.internal.record.RunRecord;

/** The course that these tests lie in. */
final class Course {
    static final Path ROOT = Path.of("").toAbsolutePath().getParent();

    private Course() {}

    static List<ExerciseFolder> exercises() {
        return ExerciseFolder.all(ROOT);
    }

    static RunRecord ran(JobResult result) {
        assertThat(result).isInstanceOf(JobResult.Ran.class);
        return ((JobResult.Ran) result).run();
    }

    /** Those whose names match the property {@code exercise}; all, if it is not set. */
    static List<ExerciseFolder> chosenExercises() {
        return exercises().stream().filter(Course::isChosen).toList();
    }

    static List<DrillFolder> chosenDrills() {
        return DrillFolder.all(ROOT).stream().filter(Course::isChosen).toList();
    }

    private static boolean isChosen(CourseUnit unit) {
        return Pattern.compile(System.getProperty("exercise", ""))
                .matcher(unit.name())
                .find();
    }

    /** The job once with each seed: the pinned one, and as many after it as make up the property {@code seeds}. */
    static List<Job> withEachSeed(Job job) {
        return job.withSeeds(Integer.getInteger("seeds", 1));
    }

    /** Where a run's transcript is kept. */
    static Path output(CourseUnit exercise, String name) {
        return Path.of("target", "course-check", exercise.name(), name);
    }
}
