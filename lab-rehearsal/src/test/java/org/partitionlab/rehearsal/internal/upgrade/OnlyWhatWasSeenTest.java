package org.partitionlab.rehearsal.internal.upgrade;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.partitionlab.rehearsal.internal.bridge.ReleaseApi;
import org.partitionlab.rehearsal.internal.bridge.ReleaseNode;
import org.partitionlab.rehearsal.internal.bridge.TrafficCheck;

/** The report's good news, for the failures that no healthy release can be made to show. */
class OnlyWhatWasSeenTest {
    private final Notebook notes = new Notebook(new Account(UserCluster.of(Map.of("a.b", "1"))), line -> {});

    private UpgradeReport report(UpgradeReport.Records records, List<UpgradeReport.Use> input) {
        return new UpgradeReport(
                2,
                "3.9.2",
                "4.4.0",
                "",
                0,
                0,
                notes.stages(),
                notes.findings(),
                List.of(),
                List.of(),
                "",
                records,
                input,
                notes.remarks());
    }

    @Test
    void aRollBackThatBrokeIsNotSaidToHaveWorkedEvenIfTheSameBrokeBefore() {
        for (String stage : List.of("Roll the brokers", "Roll back")) {
            notes.begin(stage);
            notes.add(Finding.Severity.BROKE, "Kafka halted broker 1.", "", "");
        }

        WayBack back = WayBack.seenIn(notes);

        assertThat(List.of(
                        back.afterOldBrokerFailed(Optional.of("Finalise metadata.version")),
                        back.afterOldBrokerStarted("3.9.2", false)))
                .allSatisfy(words ->
                        assertThat(words).contains("rolling back broke").doesNotContain("worked", "None was met"));
    }

    @Test
    void aRollBackWorkedOnlyForWhatWasStillThere() {
        notes.begin("Roll back");
        assertThat(WayBack.seenIn(notes)).isEqualTo(WayBack.WORKED);

        notes.setAside(Part.BROKERS, List.of("a.b"));

        assertThat(WayBack.seenIn(notes)).isEqualTo(WayBack.WORKED_IN_PART);
    }

    @Test
    void recordsThatCouldNotBeReadBackAreNeitherLostNorSafe() {
        TrafficTally tally = new TrafficTally(notes);
        notes.begin("Start");
        tally.take(new TrafficCheck(10, true, 0, 0, 0, Map.of(), Map.of()));
        assertThat(report(tally.records(), List.of()).text()).contains("10 acknowledged, 0 lost, 0 doubled");
        notes.begin("Roll");

        assertThatThrownBy(
                        () -> tally.take(new TrafficCheck(30, false, 25, 0, 0, Map.of("a new consumer", ""), Map.of())))
                .isInstanceOf(CannotGoOn.class);

        assertThat(report(tally.records(), List.of()).text())
                .contains("30 acknowledged. It is not known whether any were lost")
                .doesNotContain("0 lost", "25 ");
    }

    @Test
    void aShutdownThatHangsEndsTheRehearsal(@TempDir Path folder) throws IOException {
        ReleaseNode hanging = answering(ReleaseNode.class, Map.of("halted", false, "stop", new CompletableFuture<>()));
        MixedNode node = new MixedNode("broker 1", folder.resolve("file"), Duration.ZERO, Map.of(), Map.of(), Map.of());
        node.begin(answering(ReleaseApi.class, Map.of("start", hanging, "version", "4.4.0")), "id", List.of());

        assertThatThrownBy(node::stop)
                .isInstanceOf(CannotGoOn.class)
                .hasMessage("Kafka 4.4.0 did not shut broker 1 down.");
    }

    private static <T> T answering(Class<T> type, Map<String, Object> answers) {
        return type.cast(Proxy.newProxyInstance(
                type.getClassLoader(),
                new Class<?>[] {type},
                (self, method, arguments) -> answers.get(method.getName())));
    }

    @Test
    void nothingBrokeSaysWhatItRanWithoutAndNamesAllOfIt() {
        notes.begin("Start");
        List<String> keys =
                IntStream.range(0, 150).mapToObj(number -> "key." + number).toList();

        String text = report(
                        null,
                        List.of(
                                new UpgradeReport.Use(Part.BROKERS, false, "Why", keys),
                                new UpgradeReport.Use(Part.TOPICS, false, "Why", List.of("orders"))))
                .text();

        assertThat(text).contains(keys).contains("orders", "ran without 1 of your topics and 150 of your keys");
    }
}
