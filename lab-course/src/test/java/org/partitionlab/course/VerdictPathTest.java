package org.partitionlab.course;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.engine.support.store.Namespace;
import org.junit.platform.launcher.LauncherSession;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.platform.launcher.listeners.SummaryGeneratingListener;
import org.partitionlab.course.internal.catalog.ExerciseFolder;
import org.partitionlab.course.internal.engine.RunConfig;
import org.partitionlab.course.internal.record.Outcome;
import org.partitionlab.course.internal.record.RunRecord;
import org.partitionlab.course.internal.record.Verdict;
import org.partitionlab.course.internal.record.Verdict.Kind;

/** What decides a verdict: one small exercise goes through the real extension, with a task for each way to end. */
class VerdictPathTest {
    private static final int TASKS = 9;

    private static RunRecord run;
    private static long passed;

    @Exercise(brokers = 1)
    static class Sample {
        @Task(1)
        void right(Check check) {
            check.predict("two and three", Answers::five, () -> 5, "Add.");
        }

        @Task(2)
        void unanswered(Check check) {
            check.ask(Answers::unanswered);
        }

        @Task(3)
        void mispredicted(Check check) {
            check.predict("two and two", Answers::five, () -> 4, "Add.");
        }

        @Task(4)
        void throwing(Check check) {
            check.ask(Answers::failing);
        }

        @Task(5)
        void brokenCheck(Check check) {
            throw new IllegalStateException("a slip in the check");
        }

        @Task(6)
        void refusedByKafka(Check check) {
            check.attempt(Answers::refused);
            check.requireTopic("absent");
            check.require(false, "A later requirement.");
        }

        @Task(7)
        void unusableSettings(Check check) {
            check.useCluster(cluster -> cluster.setting("log.retention.hours", "long"));
        }

        @Task(8)
        void recreated(Check check) {
            Snapshot before = check.createTopicWithRecords("orders", "1");
            check.attempt(lab -> {
                lab.run("kafka-topics.sh --delete --topic orders");
                lab.run("kafka-topics.sh --create --topic orders");
            });
            check.requireKept(before);
        }

        @Task(9)
        void hanging(Check check) {
            check.ask(Answers::waiting);
        }
    }

    @BeforeAll
    static void runTheSample(@TempDir Path root) throws IOException {
        Path folder = Files.createDirectories(root.resolve("exercises/01-sample"));
        Files.writeString(
                folder.resolve("README.adoc"),
                "= Sample\n\n== Tasks\n\n"
                        + IntStream.rangeClosed(1, TASKS)
                                .mapToObj("=== Task %d: A task\n\n"::formatted)
                                .collect(joining()));
        SummaryGeneratingListener summary = new SummaryGeneratingListener();
        var config = new RunConfig(
                new ExerciseFolder(root, "01-sample"),
                new RunConfig.InFiles(folder.resolve("Answers.java"), null, null),
                new RunConfig.Conditions(1, 18, Map.of(), null),
                folder.resolve("target/lab"),
                new RunConfig.Host() {});
        try (LauncherSession session = LauncherFactory.openSession()) {
            session.getStore().put(Namespace.create(RunConfig.class), RunConfig.class, config);
            var request =
                    LauncherDiscoveryRequestBuilder.request().selectors(DiscoverySelectors.selectClass(Sample.class));
            session.getLauncher().execute(request.build(), summary);
        }
        run = RunRecord.read(folder.resolve("target/lab/run.json"));
        passed = summary.getSummary().getTestsSucceededCount();
    }

    private static Verdict verdict(int task) {
        return run.section(task).orElseThrow().verdict();
    }

    private static Verdict assertVerdict(int task, Outcome outcome, Kind kind) {
        assertThat(verdict(task).outcome()).as("%s", verdict(task)).isEqualTo(outcome);
        assertThat(verdict(task).cause().kind()).isEqualTo(kind);
        return verdict(task);
    }

    @Test
    void onlyDonePassesInJUnit() {
        assertThat(verdict(1)).isEqualTo(Verdict.DONE);
        assertThat(run.tasks()).hasSize(TASKS);
        assertThat(passed).isOne();
    }

    @Test
    void aCatchBlockDoesNotHideAToDo() {
        assertThat(verdict(2).outcome()).isEqualTo(Outcome.TO_DO);
        assertThat(verdict(2).location()).containsPattern("Answers.java:\\d+$");
    }

    @Test
    void aWrongPredictionStandsBesideTheResult() {
        assertThat(assertVerdict(3, Outcome.WRONG, Kind.REQUIREMENT_NOT_MET).reason())
                .isEqualTo("For two and two, you predicted 5, and Kafka's result was 4. Add.");
    }

    @Test
    void anAnswersExceptionIsShownWithoutItsWrapper() {
        assertThat(assertVerdict(4, Outcome.WRONG, Kind.ANSWER_THREW).reason())
                .isEqualTo("Your answer threw IllegalStateException: no such luck");
    }

    @Test
    void aChecksOwnExceptionIsNeverTheStudents() {
        assertThat(assertVerdict(5, Outcome.LAB_FAULT, Kind.LAB_DEFECT).detail())
                .isEqualTo("java.lang.IllegalStateException: a slip in the check");
    }

    @Test
    void theFirstUnmetRequirementDecidesAndKafkasRefusalIsAdded() {
        assertThat(assertVerdict(6, Outcome.WRONG, Kind.REQUIREMENT_NOT_MET).reason())
                .startsWith("There is no topic absent.")
                .contains("Kafka said: ")
                .doesNotContain("later");
    }

    @Test
    void settingsThatKafkaRefusesAreAFaultOfTheirOwnKind() {
        assertThat(assertVerdict(7, Outcome.LAB_FAULT, Kind.KAFKA_UNUSABLE).detail())
                .startsWith("Kafka refuses the settings");
    }

    @Test
    void aTopicThatWasCreatedAgainIsNotKept() {
        assertThat(assertVerdict(8, Outcome.WRONG, Kind.REQUIREMENT_NOT_MET).reason())
                .contains("deleted and created again");
    }

    @Test
    void anAnswerThatHangsIsWrongAtItsLine() {
        assertThat(assertVerdict(9, Outcome.WRONG, Kind.ANSWER_TIMED_OUT).location())
                .containsPattern("Answers.java:\\d+$");
    }
}
