package org.partitionlab.rehearsal.internal.upgrade;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.partitionlab.rehearsal.internal.upgrade.Scenes.BROKERS;
import static org.partitionlab.rehearsal.internal.upgrade.Scenes.CONTROLLER;
import static org.partitionlab.rehearsal.internal.upgrade.Scenes.ENDS;
import static org.partitionlab.rehearsal.internal.upgrade.Scenes.PLAIN;
import static org.partitionlab.rehearsal.internal.upgrade.Scenes.START;
import static org.partitionlab.rehearsal.internal.upgrade.Scenes.THREE_TOPICS;
import static org.partitionlab.rehearsal.internal.upgrade.Scenes.silentlyFailsWith;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.partitionlab.rehearsal.internal.bridge.TrafficCheck;
import org.partitionlab.rehearsal.internal.run.Finding;
import org.partitionlab.rehearsal.internal.run.Finding.Kind;
import org.partitionlab.rehearsal.internal.settings.GivenSettings;

/** Searches, merged causes and the way back, in whole rehearsals on a cluster in memory. */
class FindingsTest {
    private ModelKafka kafka;

    @BeforeEach
    void model() {
        kafka = new ModelKafka();
    }

    @Test
    void theModelFallsIntoEachTrapThatTheRealReleasesHave() throws Exception {
        Traps.assertFound(kafka.rehearse(Traps.cluster()));
    }

    @Test
    void aSettingThatIsPinnedAsAdvisedHolds() throws Exception {
        GivenSettings pinned = new GivenSettings(
                Stream.of(GivenSettings.Place.FILE, GivenSettings.Place.ALL_BROKERS)
                        .map(place -> new GivenSettings.Entry("", place, "min.insync.replicas", "2"))
                        .toList(),
                List.of());

        UpgradeReport report = kafka.rehearse(new UserCluster(pinned, null, THREE_TOPICS.topics(), null, List.of()));

        assertThat(report.exitStatus()).isZero();
        assertThat(report.text()).contains("Your topics: 3,", " 0 lost, 0 doubled", "Nothing broke");
    }

    @Test
    void aSearchFindsEachTopicThatStopsABrokerAndLeavesTheOthersAsTheyWere() throws Exception {
        silentlyFailsWith("1", "3").accept(kafka);

        UpgradeReport report = kafka.rehearse(THREE_TOPICS);

        assertThat(report.findings().get(0).topics()).containsExactly("a", "c");
        assertThat(kafka.topics).doesNotContainKeys("a", "c");
        assertThat(kafka.topics.get("b")).containsEntry("flush.ms", "2");
        assertThat(report.pointOfNoReturn()).endsWith("that were set aside.");
    }

    @Test
    void aSearchBlamesNoTopicIfTheBrokerFailsWithoutThem() throws Exception {
        kafka.startFault = node -> Optional.of("No")
                .filter(words -> kafka.isIn(BROKERS) && node.release().equals(kafka.to));

        assertThat(kafka.rehearse(THREE_TOPICS).findings())
                .extracting(Finding::what, Finding::topics)
                .containsExactly(
                        tuple("Kafka 4.4.0 does not start broker 1. Back on 3.9.2 it runs." + ENDS, List.of()));
    }

    @Test
    void aSearchBlamesATopicWhoseSettingsTheControllerDoesNotTakeBack() throws Exception {
        kafka.startFault = node -> Optional.of("Error starting LogManager")
                .filter(words -> !node.id().isController() && node.release().equals(kafka.to))
                .filter(words -> kafka.topics.getOrDefault("late", Map.of()).containsKey("segment.bytes"));
        var topics =
                Map.of("late", Users.topic("segment.bytes", 10_000), "roomy", Users.topic("segment.bytes", 2_000_000));

        UpgradeReport report = kafka.rehearse(Users.with(Map.of(), new UserCluster.Topics(topics, List.of(), false)));

        assertThat(report.findings().get(0))
                .extracting(Finding::kind, Finding::topics, Finding::keys)
                .containsExactly(Kind.NODE_DOES_NOT_START, List.of("late"), List.of("segment.bytes"));
    }

    @Test
    void lossesInTwoStagesAreOneFindingWithTheirSum() throws Exception {
        kafka.traffic = () -> {
            int lost = kafka.isIn(START) ? 0 : kafka.isIn(CONTROLLER) ? 3 : 6;
            return new TrafficCheck(10, true, lost, 0, 0, Map.of(), Map.of());
        };

        UpgradeReport report = kafka.rehearse(PLAIN);

        Finding loss = report.findings().get(0);
        assertThat(loss.what()).startsWith("6 records");
        assertThat(loss.also()).extracting(Finding.Effect::stage).containsExactly(CONTROLLER);
        assertThat(report.text()).endsWith("1 problem to fix before you upgrade.\n");
        assertThat(report.pointOfNoReturn()).endsWith("rolling back worked.");
    }

    @Test
    void recordsThatCouldNotBeReadBackAreNeitherLostNorSafe() throws Exception {
        TrafficCheck healthy = kafka.traffic.get();
        TrafficCheck unread = new TrafficCheck(30, false, 25, 0, 0, Map.of("a new consumer", ""), Map.of());
        kafka.traffic = () -> kafka.isIn(BROKERS) ? unread : healthy;

        UpgradeReport report = kafka.rehearse(PLAIN);

        assertThat(report.findings()).extracting(Finding::kind).containsExactly(Kind.CLIENT_STUCK);
        assertThat(report.text())
                .contains("30 acknowledged. It is not known whether any were lost")
                .doesNotContain("0 lost", "25 ");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aRollBackThatBrokeIsNotSaidToHaveWorkedEvenIfTheSameBrokeBefore(boolean oldBrokerStarts) throws Exception {
        kafka.haltsIn.addAll(List.of(BROKERS, "Roll back"));
        kafka.metadataGoesDown = oldBrokerStarts;

        assertThat(kafka.rehearse(PLAIN).pointOfNoReturn())
                .contains("rolling back broke")
                .doesNotContain("worked", "None was met");
    }

    @Test
    void thePointOfNoReturnIsTheFirstStepThatKafkaDoesNotUndo() throws Exception {
        assertThat(kafka.rehearse(PLAIN).pointOfNoReturn())
                .isEqualTo("Finalise metadata.version, 21 to 33. Before that, rolling back worked.");

        kafka = new ModelKafka();
        kafka.metadataGoesDown = true;
        assertThat(kafka.rehearse(PLAIN).pointOfNoReturn()).startsWith("None was met for the brokers");
    }

    @Test
    void aClusterThatDoesNotStartOnTheOldReleaseGivesNoReport() {
        kafka.startFault = node -> Optional.of("No");

        assertThatThrownBy(() -> kafka.rehearse(PLAIN))
                .isInstanceOfSatisfying(
                        CannotGoOn.class,
                        stop -> assertThat(Wording.of(stop.event).sentence())
                                .isEqualTo("The lab could not start a cluster on 3.9.2."));
    }
}
