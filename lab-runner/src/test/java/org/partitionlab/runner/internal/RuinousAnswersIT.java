package org.partitionlab.runner.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.partitionlab.runner.internal.AlterAnswer.ALTER;
import static org.partitionlab.runner.internal.AlterAnswer.GROW;
import static org.partitionlab.runner.internal.AlterAnswer.RULE;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.partitionlab.course.internal.record.Outcome;
import org.partitionlab.course.internal.record.Verdict;

/**
 * Answers that leave the JVM or the cluster unusable, so that each costs a new one. What an answer causes is WRONG, and
 * no fault of the lab's.
 */
class RuinousAnswersIT {

    @RegisterExtension
    static final SharedRunner RUNNER = new SharedRunner();

    @TempDir
    Path folder;

    private void assertWrong(int task, String code, String reason) throws Exception {
        // On a busy machine, the usual time limit could come before the ruin.
        Verdict verdict = Course.ran(RUNNER.run(job(task, code).withAnswerSeconds(600)))
                .tasks()
                .get(0)
                .verdict();

        assertThat(verdict.outcome()).as("%s", verdict).isEqualTo(Outcome.WRONG);
        assertThat(verdict.reason()).contains(reason);
        RUNNER.requireDone(
                Job.tasks(ALTER, ALTER.solution(), folder.resolve("next")).only(1));
    }

    /** The given code is on line 3. */
    private Job job(int task, String code) throws IOException {
        return AlterAnswer.job(folder, task, code);
    }

    private Verdict verdict(Job job) throws Exception {
        Verdict verdict = Course.ran(RUNNER.run(job)).tasks().get(0).verdict();
        assertThat(folder.resolve("run/console.txt")).content().doesNotContain("\tat ", "INFO", "SLF4J");
        return verdict;
    }

    private Verdict wrongOnLine3(Verdict.Kind kind, String reason) {
        return Verdict.wrong(kind, reason, folder.resolve("Answers.java") + ":3");
    }

    @Test
    void anEndlessLoopTimesOutAndTheNextRunIsUnharmed() throws Exception {
        Verdict verdict = verdict(job(3, RULE + "{ while (true) {} }").withAnswerSeconds(6));

        assertThat(verdict.outcome()).isEqualTo(Outcome.WRONG);
        assertThat(verdict.reason()).startsWith("Your answer timed out: it was still running after 1 s.");
        assertThat(verdict.location()).endsWith("Answers.java:3");
        assertThat(verdict(job(3, RULE + "{ return hash % before != hash % after; }")))
                .isEqualTo(Verdict.DONE);
    }

    @Test
    void systemExitIsNamed() throws Exception {
        assertThat(verdict(job(3, RULE + "{ System.exit(0); return true; }")))
                .isEqualTo(wrongOnLine3(
                        Verdict.Kind.ANSWER_EXITED,
                        "Your answer called System.exit, which ends the whole run. Use return."));
    }

    @Test
    void aBrokerThatKafkaHaltsIsALabFaultAndNotTheStudents() throws Exception {

        Verdict verdict = verdict(job(1, AlterAnswer.BREAK_THE_DISK));

        assertThat(verdict.outcome()).isEqualTo(Outcome.LAB_FAULT);
        assertThat(verdict.reason()).contains("Kafka halted broker 2");
        assertThat(verdict.location()).endsWith("kafka.log");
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
