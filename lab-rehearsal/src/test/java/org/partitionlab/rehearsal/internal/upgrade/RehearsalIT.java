package org.partitionlab.rehearsal.internal.upgrade;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.partitionlab.rehearsal.internal.ReleaseLoader;
import org.partitionlab.support.internal.LabException;

class RehearsalIT {
    private static final Path ROOT = Path.of("").toAbsolutePath().getParent();

    @TempDir
    Path folder;

    private static UserCluster.Topic topicWith(String key, Object value) {
        return new UserCluster.Topic(3, Map.of(key, value.toString()));
    }

    private UpgradeReport rehearse(UserCluster user) throws Exception {
        return new Rehearsal(ReleaseLoader.load("3.9.2", ROOT), ReleaseLoader.load("4.4.0", ROOT), user, line -> {})
                .run(folder);
    }

    private static Finding finding(UpgradeReport report, String words) {
        List<Finding> found = report.findings().stream()
                .filter(one -> one.what().contains(words))
                .toList();
        assertThat(found).as(report.text()).hasSize(1);
        return found.get(0);
    }

    @Test
    void oneRunFindsEachTrap() throws Exception {
        Map<String, UserCluster.Topic> topics = new HashMap<>(Map.of(
                "__tiny",
                topicWith("segment.bytes", 10_000),
                "roomy",
                topicWith("segment.bytes", 1_048_576),
                "__consumer_offsets",
                topicWith("cleanup.policy", "compact"),
                "heir",
                topicWith("min.insync.replicas", 2)));
        IntStream.range(0, 5000)
                .forEach(number -> topics.put("orders-" + number, topicWith("retention.ms", 86_400_000 + number)));
        Map<String, String> brokers = Map.of(
                "min.insync.replicas", "2",
                "log.segment.bytes", "500000",
                "offsets.commit.required.acks", "-1",
                "log.retention.huors", "48",
                "log.cleaner.threads", "2",
                "metric.reporters", "com.example.Reporter",
                "monitoring.pin", "hunter2",
                "delegation.token.secret.key", "hunter2");

        UpgradeReport report = rehearse(UserCluster.of(brokers).with(new UserCluster.Topics(topics, List.of(), true)));

        assertThat(report.exitStatus()).isOne();
        assertThat(report.topicKinds()).isEqualTo(5);
        Finding halt = finding(report, "while it holds one of these topics. Back on 3.9.2 it runs");
        assertThat(halt.topics()).containsExactly("__tiny");
        assertThat(halt.kafkaSaid()).contains("Error starting LogManager");
        assertThat(halt.also())
                .extracting(Finding.Effect::what)
                .containsExactly(
                        "Kafka 4.4.0 refuses these topics' segment.bytes.", "These topics can no longer be altered.");
        assertThat(finding(report, "refuses the brokers' settings").keys()).containsExactly("log.segment.bytes");
        Finding weaker = finding(report, "min.insync.replicas went from 2 to 1");
        assertThat(weaker.severity()).isEqualTo(Finding.Severity.WEAKER);
        assertThat(weaker.stage()).contains("eligible.leader.replicas.version");
        assertThat(weaker.topics()).contains("heir");
        assertThat(weaker.also()).anyMatch(effect -> effect.what().contains("broker can no longer be given"));
        Finding stuck = finding(report, "no longer starts on 3.9.2");
        assertThat(stuck.severity()).isEqualTo(Finding.Severity.NOTE);
        assertThat(stuck.stage()).isEqualTo("Try a downgrade");
        assertThat(stuck.also()).anyMatch(effect -> effect.what().contains("refuses to lower metadata.version"));
        assertThat(report.text()).endsWith("3 problems to mend before you upgrade.\n");
        assertThat(report.pointOfNoReturn())
                .startsWith("Finalise metadata.version, 21 to 33")
                .endsWith("that were set aside.");
        assertThat(report.ignoredKeys())
                .extracting(IgnoredKey::key)
                .containsExactly("log.retention.huors", "monitoring.pin", "offsets.commit.required.acks");
        assertThat(report.changedDefaults())
                .extracting(UpgradeReport.ChangedDefault::key)
                .contains("message.timestamp.after.max.ms")
                .doesNotContain("metric.reporters");
        assertThat(report.input()).extracting(UpgradeReport.Use::why).doesNotContain(Account.NOT_REACHED);
        assertThat(report.input())
                .filteredOn(UpgradeReport.Use::rehearsed)
                .flatMap(UpgradeReport.Use::names)
                .contains("log.cleaner.threads", "__consumer_offsets", "heir", "orders-4999");
        assertThat(report.records().lost()).isZero();
        assertThat(report.records().acknowledged()).isPositive();
        assertThat(UpgradeReport.JSON.read(folder.resolve("upgrade.json"))).isEqualTo(report);
        assertThat(folder.toFile().listFiles())
                .hasSize(3)
                .allSatisfy(file -> assertThat(file).content().doesNotContain("hunter2"));
    }

    @Test
    void aValueThatTheOlderReleaseRefusesMeansThatItCannotRun() {
        assertThatThrownBy(() -> rehearse(UserCluster.of(Map.of("log.retention.hours", "long"))))
                .isInstanceOf(LabException.class)
                .hasMessageContaining("Kafka 3.9.2 itself refuses the brokers' settings")
                .hasMessageContaining("Invalid value long for configuration log.retention.hours");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void aZooKeeperClusterIsNotRehearsedAsIfItHadMigrated() throws Exception {
        UpgradeReport report = rehearse(UserCluster.of(Map.of("zookeeper.connect", "zk.invalid:2181")));

        assertThat(report.exitStatus()).isOne();
        assertThat(report.text())
                .contains("has no ZooKeeper mode", "Records: none were written.")
                .doesNotContain("Nothing broke", "worked");
        assertThat(UpgradeReport.JSON.read(folder.resolve("upgrade.json"))).isEqualTo(report);
    }
}
