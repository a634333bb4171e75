package org.partitionlab.runner.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.partitionlab.runner.internal.AlterAnswer.GROW;
import static org.partitionlab.runner.internal.AlterAnswer.RULE;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.partitionlab.course.internal.record.Outcome;
import org.partitionlab.course.internal.record.Verdict;

/** What a student sees when an answer goes wrong in a way that has nothing to do with Kafka. */
class VerdictsTest {

    @RegisterExtension
    static final SharedRunner RUNNER = new SharedRunner();

    @TempDir
    Path folder;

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
    void anExceptionShowsItsMessageAndTheStudentsLine() throws Exception {
        assertThat(verdict(job(3, RULE + "{ return hash % (after - after) == 0; }")))
                .isEqualTo(wrongOnLine3(Verdict.Kind.ANSWER_THREW, "Your answer threw ArithmeticException: / by zero"));
    }

    @Test
    void aFailingInitialiserIsTheStudentsToo() throws Exception {
        assertThat(verdict(job(3, "static int x = Integer.parseInt(\"x\"); " + RULE + "{ return true; }")))
                .isEqualTo(wrongOnLine3(
                        Verdict.Kind.ANSWER_THREW, "Your answer threw NumberFormatException: For input string: \"x\""));
    }

    @Test
    void aMissingMethodIsNamed() throws Exception {
        Verdict verdict = verdict(job(1, ""));

        assertThat(verdict.outcome()).isEqualTo(Outcome.WRONG);
        assertThat(verdict.reason()).contains("lacks a method", "growOrders");
    }

    @Test
    void aCompileErrorNamesItsLine() throws Exception {
        assertThat(RUNNER.run(job(3, RULE + "{ return 1 }")))
                .isEqualTo(new JobResult.NotCompiled(folder.resolve("Answers.java") + ":3: ';' expected"));
    }

    @Test
    void theAdminApiServesAsWellAsACommandEvenWithoutGet() throws Exception {
        String call = "{ lab.admin().createPartitions(java.util.Map.of(\"orders\","
                + " org.apache.kafka.clients.admin.NewPartitions.increaseTo(%d))); }";

        assertThat(verdict(job(1, GROW + call.formatted(7)))).isEqualTo(Verdict.DONE);
        assertThat(verdict(job(1, GROW + call.formatted(3))).reason())
                .contains("Kafka said: ", "would not be an increase");
    }

    @Test
    void aMemorisedAnswerFailsOnADrawnCaseThatItsSeedRepeats() throws Exception {
        Job job = job(3, RULE + "{ return before == 4 && hash % before != hash % after; }");

        Verdict first = verdict(job);
        String seed = first.reason().replaceFirst("(?s).*drawn from seed (\\d+).*", "$1");

        assertThat(first.reason()).endsWith("To get it again: ./lab run 03-alter --seed " + seed);
        assertThat(verdict(job.withSeed(Long.parseLong(seed)))).isEqualTo(first);
        assertThat(verdict(job.withSeed(1)).reason().lines().findFirst())
                .isNotEqualTo(verdict(job.withSeed(2)).reason().lines().findFirst());
    }

    @Test
    void printingIsCutShortAndCostsNoMark() throws Exception {
        String code = "{ System.out.println(\"x\".repeat(100_000)); return hash % before != hash % after; }";

        assertThat(verdict(job(3, RULE + code))).isEqualTo(Verdict.DONE);
        assertThat(folder.resolve("run/console.txt"))
                .content()
                .hasSizeLessThan(110_000)
                .contains("The rest is not shown.");
    }
}
