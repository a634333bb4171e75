package org.partitionlab.versions.internal.upgrade;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.partitionlab.support.internal.LabException;
import org.partitionlab.versions.internal.ReleaseLoader;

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
        Map<String, UserCluster.Topic> topics = new HashMap<>(
                Map.of("tiny", topicWith("segment.bytes", 10_000), "roomy", topicWith("segment.bytes", 1_048_576)));
        IntStream.range(0, 5000)
                .forEach(number -> topics.put("orders-" + number, topicWith("retention.ms", 86_400_000 + number)));
        Map<String, String> brokers = Map.of(
                "min.insync.replicas", "2",
                "log.segment.bytes", "500000",
                "offsets.commit.required.acks", "-1",
                "log.retention.huors", "48",
                "delegation.token.secret.key", "hunter2");

        UpgradeReport report = rehearse(UserCluster.of(brokers, null).withTopics(topics, List.of()));

        assertThat(report.exitStatus()).isOne();
        assertThat(report.topicKinds()).isEqualTo(3);
        Finding halt = finding(report, "while it holds one of these topics. Back on 3.9.2 it runs");
        assertThat(halt.topics()).containsExactly("tiny");
        assertThat(halt.kafkaSaid()).contains("Error starting LogManager");
        assertThat(finding(report, "can no longer be altered").topics()).containsExactly("tiny");
        assertThat(finding(report, "with your settings").keys()).containsExactly("log.segment.bytes");
        Finding weaker = finding(report, "min.insync.replicas went from 2 to 1");
        assertThat(weaker.severity()).isEqualTo(Finding.Severity.WEAKER);
        assertThat(weaker.stage()).contains("eligible.leader.replicas.version");
        assertThat(finding(report, "broker can no longer be given").keys()).containsExactly("min.insync.replicas");
        assertThat(finding(report, "refuses to lower metadata.version").severity())
                .isEqualTo(Finding.Severity.NOTE);
        assertThat(finding(report, "no longer starts on 3.9.2").stage()).isEqualTo("Try a downgrade");
        assertThat(report.pointOfNoReturn()).startsWith("Finalise metadata.version, 21 to 33");
        assertThat(report.ignoredKeys())
                .extracting(IgnoredKey::key)
                .containsExactly("log.retention.huors", "offsets.commit.required.acks");
        assertThat(report.changedDefaults())
                .extracting(UpgradeReport.ChangedDefault::key)
                .contains("message.timestamp.after.max.ms");
        assertThat(report.records().acknowledged()).isPositive();
        assertThat(UpgradeReport.JSON.read(folder.resolve("upgrade.json"))).isEqualTo(report);
        assertThat(folder.toFile().listFiles())
                .hasSize(3)
                .allSatisfy(file -> assertThat(file).content().doesNotContain("hunter2"));
    }

    @Test
    void aValueThatTheOlderReleaseRefusesMeansThatItCannotRun() {
        assertThatThrownBy(() -> rehearse(UserCluster.of(Map.of("log.retention.hours", "long"), null)))
                .isInstanceOf(LabException.class)
                .hasMessageContaining("Kafka 3.9.2 does not start broker 1")
                .hasMessageContaining("Invalid value long for configuration log.retention.hours");
        assertThat(folder).isEmptyDirectory();
    }
}
