package org.partitionlab.rehearsal.internal.upgrade;

import static org.assertj.core.api.Assertions.assertThat;
import static org.partitionlab.rehearsal.internal.upgrade.Scenes.BROKERS;
import static org.partitionlab.rehearsal.internal.upgrade.Scenes.CONTROLLER;
import static org.partitionlab.rehearsal.internal.upgrade.Scenes.ENABLE;
import static org.partitionlab.rehearsal.internal.upgrade.Scenes.ENDS;
import static org.partitionlab.rehearsal.internal.upgrade.Scenes.HEALTHY;
import static org.partitionlab.rehearsal.internal.upgrade.Scenes.PLAIN;
import static org.partitionlab.rehearsal.internal.upgrade.Scenes.START;
import static org.partitionlab.rehearsal.internal.upgrade.Scenes.THREE_TOPICS;
import static org.partitionlab.rehearsal.internal.upgrade.Scenes.VALIDATE;
import static org.partitionlab.rehearsal.internal.upgrade.Scenes.silentlyFailsWith;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.partitionlab.rehearsal.internal.bridge.TrafficCheck;
import org.partitionlab.rehearsal.internal.run.Finding;
import org.partitionlab.rehearsal.internal.run.Finding.Kind;
import org.partitionlab.rehearsal.internal.settings.GivenSettings;

/** Each kind of finding, from a whole rehearsal on a cluster in memory. */
class FindingKindsTest {
    private ModelKafka kafka;

    /** What a user's cluster and a fault give: one finding of this kind, and that exit status. */
    record Row(
            UserCluster user,
            Consumer<ModelKafka> fault,
            Kind kind,
            String stage,
            String what,
            String advice,
            int status) {
        @Override
        public String toString() {
            return kind + ": " + what;
        }
    }

    @BeforeEach
    void model() {
        kafka = new ModelKafka();
    }

    private static UserCluster setting(String key, String value) {
        return Users.with(Map.of(key, value));
    }

    private static Consumer<ModelKafka> traffic(
            int lost, int doubled, int aborted, Map<String, String> stuck, Map<String, String> errors) {
        return kafka -> {
            TrafficCheck healthy = kafka.traffic.get();
            kafka.traffic = () ->
                    kafka.isIn(BROKERS) ? new TrafficCheck(20, true, lost, doubled, aborted, stuck, errors) : healthy;
        };
    }

    static Stream<Row> ofInput() {
        return Stream.of(
                new Row(
                        setting("zookeeper.connect", "zk.invalid:2181"),
                        HEALTHY,
                        Kind.NEEDS_ZOOKEEPER,
                        VALIDATE,
                        "Your brokers run in ZooKeeper mode, and Kafka 4.4.0 has no ZooKeeper mode." + ENDS,
                        "Migrate to KRaft",
                        1),
                new Row(
                        setting("log.segment.bytes", "1000"),
                        HEALTHY,
                        Kind.SETTING_REFUSED,
                        VALIDATE,
                        "Kafka 4.4.0 refuses the brokers' settings.",
                        "In the settings file, give log.segment.bytes",
                        1),
                new Row(
                        setting("authorizer.class.name", ModelRelease.OLD_CLASS),
                        HEALTHY,
                        Kind.CLASS_GONE,
                        VALIDATE,
                        "Kafka 4.4.0 no longer has the class " + ModelRelease.OLD_CLASS
                                + ", which the brokers' settings name.",
                        "Name a class",
                        1),
                new Row(
                        setting("vendor.delegate", ModelRelease.OLD_CLASS),
                        HEALTHY,
                        Kind.CLASS_GONE_FOR_PLUG_IN,
                        VALIDATE,
                        "Kafka 4.4.0 no longer has the class " + ModelRelease.OLD_CLASS
                                + ", which the brokers' settings name.",
                        "Name a class",
                        0));
    }

    static Stream<Row> ofNodes() {
        return Stream.of(
                new Row(
                        setting("num.partitions", "2"),
                        kafka -> kafka.startFault = node -> Optional.of("Bad num.partitions")
                                .filter(words -> node.release().equals(kafka.to)
                                        && node.own().containsKey("num.partitions")),
                        Kind.NODE_DOES_NOT_START,
                        BROKERS,
                        "A broker does not start on 4.4.0 with your settings. Back on 3.9.2 it runs.",
                        "In the settings file, give num.partitions",
                        1),
                new Row(
                        THREE_TOPICS,
                        silentlyFailsWith("2"),
                        Kind.NODE_DOES_NOT_START,
                        BROKERS,
                        "A broker does not start on 4.4.0 while it holds these topics; one may be enough."
                                + " Back on 3.9.2 it runs.",
                        "Kafka names no setting",
                        1),
                new Row(
                        PLAIN,
                        kafka -> kafka.startFault = node -> Optional.of("No").filter(words -> kafka.isIn(CONTROLLER)),
                        Kind.NODE_DOES_NOT_START,
                        CONTROLLER,
                        "Kafka 4.4.0 does not start controller 1000. Back on 3.9.2 it does not start either." + ENDS,
                        "Find the cause",
                        1),
                new Row(
                        PLAIN,
                        kafka -> kafka.stopHangs = () -> kafka.isIn("Roll back"),
                        Kind.NODE_DOES_NOT_STOP,
                        "Roll back to 3.9.2",
                        "Kafka 4.4.0 did not shut broker 1 down." + ENDS,
                        "Find the cause",
                        1),
                new Row(
                        PLAIN,
                        kafka -> kafka.haltsIn.add(ENABLE),
                        Kind.NODE_HALTED,
                        ENABLE,
                        "Kafka 4.4.0 halted broker 2 while it ran.",
                        "Find the cause",
                        1),
                new Row(
                        PLAIN,
                        kafka -> kafka.inSync = () -> !kafka.isIn(BROKERS),
                        Kind.OUT_OF_SYNC,
                        BROKERS,
                        "The replicas did not get back in sync within a minute." + ENDS,
                        "Find the cause",
                        1),
                new Row(
                        PLAIN,
                        kafka -> kafka.describeFault = () -> Optional.of("No").filter(words -> kafka.isIn(BROKERS)),
                        Kind.ADMIN_CALL_FAILED,
                        BROKERS,
                        "The lab could not read the settings." + ENDS,
                        "Find the cause",
                        1));
    }

    static Stream<Row> ofClients() {
        return Stream.of(
                new Row(
                        PLAIN,
                        traffic(1, 0, 0, Map.of(), Map.of()),
                        Kind.RECORDS_LOST,
                        BROKERS,
                        "1 record that Kafka had acknowledged cannot be read.",
                        "Rehearse without",
                        1),
                new Row(
                        PLAIN,
                        traffic(0, 2, 0, Map.of(), Map.of()),
                        Kind.RECORDS_DOUBLED,
                        BROKERS,
                        "2 records can be read twice.",
                        "Rehearse without",
                        1),
                new Row(
                        PLAIN,
                        traffic(0, 0, 3, Map.of(), Map.of()),
                        Kind.ABORTED_RECORDS_READ,
                        BROKERS,
                        "3 records of aborted transactions can be read.",
                        "Rehearse without",
                        1),
                new Row(
                        PLAIN,
                        traffic(0, 0, 0, Map.of("the group", "No"), Map.of()),
                        Kind.CLIENT_STUCK,
                        BROKERS,
                        "Of the old release's clients, the group makes no progress." + ENDS,
                        "Find the cause",
                        1),
                new Row(
                        PLAIN,
                        traffic(0, 0, 0, Map.of(), Map.of("the group", "No")),
                        Kind.CLIENT_ERROR,
                        BROKERS,
                        "An error reached the group, which was started again and went on.",
                        "Make sure that your applications",
                        0),
                new Row(
                        THREE_TOPICS,
                        kafka -> kafka.unwritable = topic -> kafka.isIn(BROKERS),
                        Kind.TOPIC_UNUSABLE,
                        BROKERS,
                        "Topics, even those with no settings of their own, can no longer be written or read.",
                        "Kafka names no setting",
                        1),
                new Row(
                        THREE_TOPICS,
                        kafka -> kafka.unwritable = "b"::equals,
                        Kind.TOPIC_UNUSABLE_BEFORE,
                        START,
                        "These topics cannot be written or read even before the upgrade.",
                        "The later stages",
                        0));
    }

    static Stream<Row> ofSettingsAndFeatures() {
        return Stream.of(
                new Row(
                        PLAIN,
                        kafka -> kafka.newDefaults.put("retention.ms", "1000"),
                        Kind.SETTING_WEAKER,
                        BROKERS,
                        "retention.ms went from 604800000 to 1000 on every topic that does not set it.",
                        "Set it for the whole cluster",
                        1),
                new Row(
                        new UserCluster(
                                GivenSettings.NONE,
                                Users.file(Map.of("min.insync.replicas", "2")),
                                UserCluster.Topics.NONE,
                                null,
                                List.of()),
                        HEALTHY,
                        Kind.SETTING_CHANGED,
                        ENABLE,
                        "min.insync.replicas went from 1 to 2 on every topic that does not set it.",
                        "Make sure that the new value",
                        0),
                new Row(
                        setting("log.retention.ms", "5"),
                        kafka -> kafka.forAllBrokers.put("log.retention.ms", "7"),
                        Kind.SETTING_OVERRIDDEN,
                        START,
                        "Your log.retention.ms=5 is not in force even before the upgrade.",
                        "See whether",
                        0),
                new Row(
                        setting("min.insync.replicas", "2"),
                        kafka -> kafka.forAllBrokers.put("min.insync.replicas", "2"),
                        Kind.BROKER_NOT_ALTERABLE,
                        ENABLE,
                        "A single running broker can no longer be given min.insync.replicas=2.",
                        "Change any script",
                        0),
                new Row(
                        PLAIN,
                        kafka -> kafka.lockedFeatures.add(FeatureSteps.METADATA),
                        Kind.FINALISE_REFUSED,
                        "Finalise metadata.version, 21 to 33",
                        "Kafka refuses to raise metadata.version.",
                        "Leave that feature",
                        1),
                new Row(
                        PLAIN,
                        kafka -> kafka.lockedFeatures.add(ModelKafka.ELR),
                        Kind.FEATURE_REFUSED,
                        ENABLE,
                        "Kafka refuses to raise " + ModelKafka.ELR + ".",
                        "Leave that feature",
                        0),
                new Row(
                        PLAIN,
                        kafka -> kafka.describeFault = () -> {
                            kafka.lockedFeatures.addAll(kafka.isIn(ENABLE) ? List.of(ModelKafka.ELR) : List.of());
                            return Optional.empty();
                        },
                        Kind.DOWNGRADE_REFUSED,
                        "Try a downgrade",
                        "Kafka refuses to lower " + ModelKafka.ELR + " to 0 again.",
                        "Run on 4.4.0 for a while",
                        0),
                new Row(
                        PLAIN,
                        HEALTHY,
                        Kind.NO_WAY_BACK,
                        "Try a downgrade",
                        "A broker no longer starts on 3.9.2.",
                        "Roll back, if you have to",
                        0));
    }

    static Stream<Row> rows() {
        return Stream.of(ofInput(), ofNodes(), ofClients(), ofSettingsAndFeatures())
                .flatMap(rows -> rows);
    }

    @ParameterizedTest
    @MethodSource("rows")
    void aFaultIsOneFindingOfItsKindWithItsAdviceAndExitStatus(Row row) throws Exception {
        row.fault().accept(kafka);

        UpgradeReport report = kafka.rehearse(row.user());

        assertThat(report.findings())
                .filteredOn(finding -> finding.kind() != Kind.NO_WAY_BACK || row.kind() == Kind.NO_WAY_BACK)
                .singleElement()
                .satisfies(finding -> assertThat(finding.advice()).startsWith(row.advice()))
                .extracting(Finding::kind, Finding::stage, Finding::what)
                .containsExactly(row.kind(), row.stage(), row.what());
        assertThat(report.exitStatus()).isEqualTo(row.status());
    }

    @Test
    void everyKindHasARowAndIsInTheManual() throws Exception {
        String manual = Files.readString(Path.of("../docs/upgrade.adoc"));

        // VerdictsTest has those of the user's own program.
        assertThat(rows().map(Row::kind))
                .containsAll(Stream.of(Kind.values())
                        .filter(kind -> !kind.isOfProgram())
                        .toList());
        assertThat(Kind.values()).allMatch(kind -> manual.contains("`" + kind + "`"));
    }
}
