package org.partitionlab.runner.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.partitionlab.course.internal.RunParameters;
import org.partitionlab.course.internal.catalog.ExerciseFolder;
import org.partitionlab.course.internal.record.Outcome;
import org.partitionlab.course.internal.record.Verdict;

/** What a student sees when an answer goes wrong in a way that has nothing to do with Kafka. */
class VerdictsTest {
    private static final ExerciseFolder ALTER = new ExerciseFolder(Course.ROOT, "03-alter");
    private static final String RULE = "static boolean keyMoves(int hash, int before, int after) ";
    private static final String GROW = "static void growOrders(org.partitionlab.course.Lab lab) throws Exception ";

    @RegisterExtension
    static final SharedRunner RUNNER = new SharedRunner();

    @TempDir
    Path folder;

    /** The given code is on line 3. */
    private Job job(int task, String code) throws IOException {
        Path answers = Files.writeString(
                folder.resolve("Answers.java"),
                "package " + ALTER.packageName() + ";\nclass Answers {\n" + code + "\n}");
        return Job.tasks(ALTER, answers, folder.resolve("run")).only(task);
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
    void anEndlessLoopTimesOutAndTheNextRunIsUnharmed() throws Exception {
        Verdict verdict = verdict(job(3, RULE + "{ while (true) {} }").with(RunParameters.ANSWER_SECONDS, "6"));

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
    void aBrokerThatKafkaHaltsIsALabFaultAndNotTheStudents() throws Exception {
        String breakTheDisk = GROW + """
                {
                    var data = java.nio.file.Path.of(lab.admin().describeLogDirs(java.util.List.of(2))
                            .allDescriptions().get().get(2).keySet().iterator().next());
                    java.nio.file.Files.move(data, data.resolveSibling("gone"));
                    java.nio.file.Files.createFile(data);
                    lab.run("kafka-topics.sh --create --topic more --replica-assignment 2");
                    while (true) {
                        lab.layout();
                    }
                }""";

        Verdict verdict = verdict(job(1, breakTheDisk));

        assertThat(verdict.outcome()).isEqualTo(Outcome.LAB_FAULT);
        assertThat(verdict.reason()).contains("Kafka halted broker 2");
        assertThat(verdict.location()).endsWith("kafka.log");
    }
}
