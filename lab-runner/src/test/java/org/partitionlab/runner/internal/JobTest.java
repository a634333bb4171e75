package org.partitionlab.runner.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.partitionlab.runner.internal.AlterAnswer.ALTER;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JobTest {
    private final Job threeTasks = Job.tasks(ALTER, ALTER.stub(), Path.of("unused"));

    @Test
    void eachSectionHasThreeMinutes() {
        assertThat(threeTasks.stuckAfter()).hasMinutes(9);
    }

    @ParameterizedTest
    @CsvSource({"1, 180", "60, 180", "300, 900", "2147483647, 6442450941"})
    void anAnswerTimesOutBeforeItsJvmCountsAsStuck(int answerSeconds, long stuckSeconds) {
        Job job = threeTasks.only(1).withAnswerSeconds(answerSeconds);

        assertThat(job.stuckAfter()).hasSeconds(stuckSeconds);
    }
}
