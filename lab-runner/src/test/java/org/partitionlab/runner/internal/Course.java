package org.partitionlab.runner.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.partitionlab.course.internal.ExerciseFolder;
import org.partitionlab.course.internal.RunRecord;

/** The course that these tests lie in. */
final class Course {
    static final Path ROOT = Path.of("").toAbsolutePath().getParent();

    private Course() {}

    static List<ExerciseFolder> exercises() {
        return ExerciseFolder.all(ROOT);
    }

    static RunRecord ran(Result result) {
        assertThat(result).isInstanceOf(Result.Ran.class);
        return ((Result.Ran) result).run();
    }
}
