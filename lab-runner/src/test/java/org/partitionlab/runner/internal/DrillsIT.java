package org.partitionlab.runner.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.partitionlab.course.internal.catalog.DrillFolder;
import org.partitionlab.course.internal.catalog.DrillScript;
import org.partitionlab.course.internal.record.Outcome;
import org.partitionlab.course.internal.record.Section;
import org.partitionlab.course.internal.record.Verdict;
import org.partitionlab.runner.internal.trial.Trial;

/** The drills' own check. It takes the same properties as {@link CourseIT}. */
class DrillsIT {
    /** Seconds for which an untouched drill is left alone, to show that Kafka heals nothing by itself. */
    private static final int IDLE = Integer.getInteger("idle", 0);

    @RegisterExtension
    static final SharedRunner RUNNER = new SharedRunner();

    private static void require(Trial trial) throws Exception {
        for (Job seeded : Course.withEachSeed(trial.job())) {
            assertThat(trial.faultsIn(RUNNER.run(seeded))).isEmpty();
        }
    }

    @TestFactory
    List<DynamicTest> everyScriptGetsTheVerdictThatItShould() throws IOException {
        List<Trial> trials = new ArrayList<>();
        for (DrillFolder drill : Course.chosenDrills()) {
            trials.addAll(Trial.ofDrill(drill, IDLE, Course.output(drill, "")));
        }
        return Workers.run(trials, Course::withEachSeed);
    }

    @ParameterizedTest
    @ValueSource(strings = {"flapping-isr", "frozen-cluster"})
    void noCommandOfTheLabsTellsTheFault(String name) throws Exception {
        DrillFolder drill = new DrillFolder(Course.ROOT, name);
        assumeTrue(Course.chosenDrills().contains(drill), "Another drill was chosen.");
        var looks = new DrillScript(drill.lessonFile(), "net; layout; controller; net heal; net cut 1 2\n", "", "");

        Section task = Course.ran(RUNNER.run(Trial.jobOf(drill, looks, Course.output(drill, "looks"))))
                .tasks()
                .get(0);

        assertThat(task.verdict().reason()).startsWith("The symptom is still there");
        assertThat(task.transcript().toString())
                .contains("net heal ID ID", "broker 1")
                .doesNotContain("Fault", "delayed", "quorum");
    }

    /** The pinned seed draws the hot key. */
    @Test
    void theOtherCauseOfALaggingGroupIsRepairedToo() throws Exception {
        DrillFolder drill = new DrillFolder(Course.ROOT, "lagging-group");
        assumeTrue(Course.chosenDrills().contains(drill), "Another drill was chosen.");
        Job job =
                Trial.ofRepair(drill, Course.output(drill, "other-cause")).job().withSeed(2);

        Section task = Course.ran(RUNNER.run(job)).tasks().get(0);

        assertThat(task.verdict()).isEqualTo(Verdict.DONE);
        assertThat(task.transcript().toString()).contains("--partitions");
    }

    @Test
    void missingRecordsMayBeReplayedFromTheTimeOfTheFirst() throws Exception {
        DrillFolder drill = new DrillFolder(Course.ROOT, "missing-records");
        assumeTrue(Course.chosenDrills().contains(drill), "Another drill was chosen.");
        String script = """
                group=$(group)
                topic=$(topic_of "$group")
                first=$(short_partitions "$topic" | tr , '\\n' | sort -n | head -n 1)
                time=$(kafka-console-consumer.sh --topic "$topic" --offset 0 --max-messages 1 \\
                    --partition "$first" --property print.timestamp=true |
                    sed -n 's/^CreateTime:\\([0-9]*\\).*/\\1/p')
                kafka-get-offsets.sh --topic "$topic" --time "$time" | tr : , >offsets.csv
                apps stop
                kafka-consumer-groups.sh --reset-offsets --group "$group" --from-file offsets.csv --execute
                apps start
                """;

        Job job = Trial.jobOf(
                drill, new DrillScript(drill.lessonFile(), script, "", ""), Course.output(drill, "by-time"));
        require(Trial.done(drill.lessonFile(), job));
    }

    static List<Arguments> detours() {
        String stopOne = "one=$(running | head -n 1); broker stop $one";
        return List.of(
                Arguments.of(stopOne + "; broker start $one; settle", Outcome.DONE, ""),
                Arguments.of(stopOne, Outcome.WRONG, "and it is still down"),
                Arguments.of(
                        "controller stop 1000; controller format 1000; controller start 1000",
                        Outcome.WRONG,
                        "with no majority"),
                Arguments.of(
                        "net heal 2 1000", Outcome.WRONG, "between 2 and 1000 repaired, and that link had no fault"),
                Arguments.of(
                        "all=$(running); for n in $all; do broker stop $n; done; for n in $all;"
                                + " do broker start $n; done",
                        Outcome.WRONG,
                        "offline. No other broker had it in sync"),
                Arguments.of(
                        "kafka-configs.sh --alter --client-defaults --add-config consumer_byte_rate=1",
                        Outcome.WRONG,
                        "consumer_byte_rate=1 on every client-id"),
                Arguments.of(
                        "kafka-topics.sh --list | xargs -n 1 kafka-configs.sh --alter --add-config"
                                + " max.message.bytes=10 --topic",
                        Outcome.WRONG,
                        "refuses records that it took before"));
    }

    @ParameterizedTest
    @MethodSource("detours")
    void aDetourAfterTheRepairIsJudgedForWhatItIs(String detour, Outcome outcome, String words) throws Exception {
        DrillFolder drill = new DrillFolder(Course.ROOT, "ghost-broker");
        assumeTrue(Course.chosenDrills().contains(drill), "Another drill was chosen.");
        String script = DrillScript.repairOf(drill).text() + detour + "\n";

        Job job =
                Trial.jobOf(drill, new DrillScript(drill.lessonFile(), script, "", ""), Course.output(drill, "detour"));
        require(new Trial(drill.lessonFile(), job, outcome, List.of(words), ""));
    }
}
