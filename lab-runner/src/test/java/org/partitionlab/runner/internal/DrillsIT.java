package org.partitionlab.runner.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.partitionlab.course.internal.catalog.DrillFolder;
import org.partitionlab.course.internal.catalog.DrillScript;
import org.partitionlab.course.internal.record.Outcome;
import org.partitionlab.course.internal.record.RunRecord;
import org.partitionlab.course.internal.record.Verdict;

/** The drills' own check. It takes the same properties as {@link CourseIT}. */
class DrillsIT {
    /** Seconds for which an untouched drill is left alone, to show that Kafka heals nothing by itself. */
    private static final int IDLE = Integer.getInteger("idle", 0);

    @RegisterExtension
    static final SharedRunner RUNNER = new SharedRunner();

    private static boolean isChosen(DrillFolder drill) {
        return Pattern.compile(System.getProperty("exercise", ""))
                .matcher(drill.name())
                .find();
    }

    private static void require(DrillFolder drill, DrillScript script, Outcome outcome, String words) throws Exception {
        Path output = Course.output(drill, script.file().getFileName().toString());
        Job job = Job.tasks(drill, drill.stub(), output)
                .withScript(script.asAnswers(drill, output))
                .withAnswerSeconds(60 + IDLE);
        for (Job seeded : Course.withEachSeed(job)) {
            RunRecord run = Course.ran(RUNNER.run(seeded));
            Verdict verdict = run.tasks().get(0).verdict();
            String which = drill.display(script.file()) + ", seed " + run.seed();
            assertThat(verdict.outcome()).as("%s: %s", which, verdict).isEqualTo(outcome);
            assertThat(verdict.reason()).as(which).contains(words);
        }
    }

    @TestFactory
    List<DynamicTest> everyScriptGetsTheVerdictThatItShould() throws IOException {
        List<DynamicTest> tests = new ArrayList<>();
        for (DrillFolder drill : DrillFolder.all(Course.ROOT)) {
            if (!isChosen(drill)) {
                continue;
            }

            DrillScript untouched =
                    new DrillScript(drill.folder().resolve("untouched"), "sleep " + IDLE + "\n", "", "");
            tests.add(dynamicTest(
                    drill.name() + " untouched",
                    () -> require(drill, untouched, Outcome.WRONG, "The symptom is still there")));
            tests.add(dynamicTest(
                    drill.name() + " repaired", () -> require(drill, DrillScript.repairOf(drill), Outcome.DONE, "")));
            for (DrillScript shortcut : DrillScript.shortcutsOf(drill)) {
                tests.add(dynamicTest(
                        drill.name() + ": " + shortcut.mistake(),
                        () -> require(drill, shortcut, Outcome.WRONG, shortcut.feedback())));
            }
        }
        return tests;
    }

    static List<Arguments> detours() {
        String stopOne = "one=$(running | head -n 1); broker stop $one";
        return List.of(
                Arguments.of(stopOne + "; broker start $one; settle", Outcome.DONE, ""),
                Arguments.of(stopOne, Outcome.WRONG, "and it is still down"),
                Arguments.of(
                        "all=$(running); for n in $all; do broker stop $n; done; for n in $all;"
                                + " do broker start $n; done",
                        Outcome.WRONG,
                        "offline: you stopped the last broker"),
                Arguments.of(
                        "kafka-configs.sh --alter --client-defaults --add-config consumer_byte_rate=1",
                        Outcome.WRONG,
                        "You left a client quota"),
                Arguments.of(
                        "kafka-topics.sh --list | xargs -n 1 kafka-configs.sh --alter --add-config"
                                + " max.message.bytes=10 --topic",
                        Outcome.WRONG,
                        "refuses a producer's records"));
    }

    @ParameterizedTest
    @MethodSource("detours")
    void aDetourAfterTheRepairIsJudgedForWhatItIs(String detour, Outcome outcome, String words) throws Exception {
        DrillFolder drill = new DrillFolder(Course.ROOT, "ghost-broker");
        assumeTrue(isChosen(drill), "Another drill was chosen.");
        String script = DrillScript.repairOf(drill).text() + detour + "\n";

        require(drill, new DrillScript(drill.folder().resolve("detour"), script, "", ""), outcome, words);
    }
}
