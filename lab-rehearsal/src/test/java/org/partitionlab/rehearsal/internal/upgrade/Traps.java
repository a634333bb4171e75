package org.partitionlab.rehearsal.internal.upgrade;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.partitionlab.rehearsal.internal.run.Finding;
import org.partitionlab.rehearsal.internal.run.Finding.Kind;

/** A cluster with each known trap between 3.9.2 and 4.4.0. The real releases and the model must find the same. */
final class Traps {
    private Traps() {}

    static UserCluster cluster() {
        Map<String, UserCluster.Topic> topics = new HashMap<>(Map.of(
                "__tiny",
                Users.topic("segment.bytes", 10_000),
                "roomy",
                Users.topic("segment.bytes", 1_048_576),
                "__consumer_offsets",
                Users.topic("cleanup.policy", "compact"),
                "heir",
                Users.topic("min.insync.replicas", 2)));
        IntStream.range(0, 5000)
                .forEach(number -> topics.put("orders-" + number, Users.topic("retention.ms", 86_400_000 + number)));
        Map<String, String> brokers = new HashMap<>(Map.of(
                "min.insync.replicas", "2",
                "log.segment.bytes", "500000",
                "offsets.commit.required.acks", "-1",
                "log.retention.huors", "48",
                "log.cleaner.threads", "2",
                "metric.reporters", "com.example.Reporter",
                "monitoring.pin", "hunter2",
                "delegation.token.secret.key", "hunter2"));
        brokers.putAll(Map.of(
                "listeners", "INSIDE://b1.invalid:9092",
                "inter.broker.listener.name", "INSIDE",
                "controller.listener.names", "CONTROLLER",
                "listener.security.protocol.map", "INSIDE:SASL_SSL,CONTROLLER:SSL",
                "sasl.enabled.mechanisms", "SCRAM-SHA-512",
                "sasl.mechanism.inter.broker.protocol", "SCRAM-SHA-512",
                "ssl.enabled.protocols", "TLSv1.2",
                "ssl.keystore.password", "hunter2",
                "authorizer.class.name", "org.apache.kafka.metadata.authorizer.StandardAuthorizer"));
        return Users.with(brokers, new UserCluster.Topics(topics, List.of(), true));
    }

    private static Finding finding(UpgradeReport report, Kind kind, String words) {
        List<Finding> found =
                report.findings().stream().filter(one -> one.kind() == kind).toList();
        assertThat(found)
                .as(report.text())
                .singleElement()
                .matches(one -> one.what().contains(words), words);
        return found.get(0);
    }

    static void assertFound(UpgradeReport report) {
        assertThat(report.exitStatus()).isOne();
        assertThat(report.topicKinds()).isEqualTo(5);
        Finding halt =
                finding(report, Kind.NODE_DOES_NOT_START, "while it holds one of these topics. Back on 3.9.2 it runs");
        assertThat(halt.topics()).containsExactly("__tiny");
        assertThat(halt.kafkaSaid()).contains("Error starting LogManager");
        assertThat(halt.also())
                .extracting(Finding.Effect::what)
                .containsExactly(
                        "Kafka 4.4.0 refuses these topics' segment.bytes.", "These topics can no longer be altered.");
        assertThat(finding(report, Kind.SETTING_REFUSED, "refuses the brokers' settings")
                        .keys())
                .containsExactly("log.segment.bytes");
        Finding weaker = finding(report, Kind.SETTING_WEAKER, "min.insync.replicas went from 2 to 1");
        assertThat(weaker.severity()).isEqualTo(Finding.Severity.WEAKER);
        assertThat(weaker.stage()).contains("eligible.leader.replicas.version");
        assertThat(weaker.topics()).contains("heir");
        assertThat(weaker.also()).anyMatch(effect -> effect.what().contains("broker can no longer be given"));
        Finding stuck = finding(report, Kind.NO_WAY_BACK, "no longer starts on 3.9.2");
        assertThat(stuck.severity()).isEqualTo(Finding.Severity.NOTE);
        assertThat(stuck.stage()).isEqualTo("Try a downgrade");
        assertThat(stuck.also()).anyMatch(effect -> effect.what().contains("refuses to lower metadata.version"));
        assertThat(report.text()).endsWith("3 problems to fix before you upgrade.\n");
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
                .contains(
                        "log.cleaner.threads",
                        "__consumer_offsets",
                        "heir",
                        "orders-4999",
                        "ssl.enabled.protocols",
                        "authorizer.class.name")
                .doesNotContain("ssl.keystore.password");
        assertThat(report.remarks()).anyMatch(remark -> remark.contains("SASL_SSL with SCRAM-SHA-512 between brokers"));
        assertThat(report.records().lost()).isZero();
        assertThat(report.records().acknowledged()).isPositive();
    }
}
