package org.partitionlab.runner.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.partitionlab.runner.internal.AlterAnswer.ALTER;
import static org.partitionlab.runner.internal.AlterAnswer.GROW;
import static org.partitionlab.runner.internal.AlterAnswer.RULE;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.partitionlab.course.internal.record.Outcome;
import org.partitionlab.course.internal.record.Verdict;

/** Answers that leave the JVM or the cluster unusable. What an answer causes is WRONG, and no fault of the lab's. */
class RuinousAnswersIT {

    @RegisterExtension
    static final SharedRunner RUNNER = new SharedRunner();

    @TempDir
    Path folder;

    private void assertWrong(int task, String code, String reason) throws Exception {
        // On a busy machine, the usual time limit could come before the ruin.
        Verdict verdict = Course.ran(
                        RUNNER.run(AlterAnswer.job(folder, task, code).withAnswerSeconds(600)))
                .tasks()
                .get(0)
                .verdict();

        assertThat(verdict.outcome()).as("%s", verdict).isEqualTo(Outcome.WRONG);
        assertThat(verdict.reason()).contains(reason);
        RUNNER.requireDone(
                Job.tasks(ALTER, ALTER.solution(), folder.resolve("next")).only(1));
    }

    @Test
    void fillsTheHeap() throws Exception {
        assertWrong(
                3,
                RULE + "{ var all = new java.util.ArrayList<long[]>(); while (true) all.add(new long[1 << 20]); }",
                "used up all the memory");
    }

    @Test
    void haltsTheJvm() throws Exception {
        assertWrong(3, RULE + "{ Runtime.getRuntime().halt(0); return true; }", "ended the JVM");
    }

    @Test
    void recursesWithoutEnd() throws Exception {
        assertWrong(3, RULE + "{ return keyMoves(hash, before, after); }", "StackOverflowError");
    }

    @Test
    void createsThousandsOfPartitions() throws Exception {
        assertWrong(
                1,
                GROW + "{ lab.run(\"kafka-topics.sh --alter --topic orders --partitions 9000\"); }",
                "created 8996 partitions");
    }
}
