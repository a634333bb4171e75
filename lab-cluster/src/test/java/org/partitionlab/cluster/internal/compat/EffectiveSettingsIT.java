package org.partitionlab.cluster.internal.compat;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.ConfigEntry;
import org.apache.kafka.common.config.ConfigResource;
import org.junit.jupiter.api.Test;
import org.partitionlab.cluster.LabCluster;

class EffectiveSettingsIT {
    @Test
    void eachOfATopicsValuesIsTheOneThatKafkaGives() throws Exception {
        try (LabCluster cluster = LabCluster.builder()
                .brokers(1)
                .setting("log.retention.hours", "5")
                .setting("log.roll.hours", "3")
                .setting("log.retention.bytes", "7000000")
                .start()) {
            Stream.of(
                            "kafka-configs.sh --alter --broker-defaults --add-config"
                                    + " log.retention.bytes=8000000,message.max.bytes=5000",
                            "kafka-configs.sh --alter --broker 1 --add-config message.max.bytes=6000",
                            "kafka-topics.sh --create --topic orders --config unclean.leader.election.enable=TRUE")
                    .forEach(command -> cluster.terminal().run(command).orThrow());
            var topic = new ConfigResource(ConfigResource.Type.TOPIC, "orders");
            var set = cluster.history().get(cluster.history().size() - 1).settings();
            Map<String, String> own = new HashMap<>(cluster.brokerSettings(1));
            own.putAll(set.get(new ConfigResource(ConfigResource.Type.BROKER, "")));
            own.putAll(set.get(new ConfigResource(ConfigResource.Type.BROKER, "1")));
            var effective = new EffectiveSettings(own::get);

            Collection<ConfigEntry> kafkas = cluster.admin()
                    .describeConfigs(List.of(topic))
                    .all()
                    .get()
                    .get(topic)
                    .entries();

            assertThat(kafkas)
                    .hasSizeGreaterThan(25)
                    .allSatisfy(entry -> assertThat(effective.ofTopic(
                                    entry.name(), set.get(topic).get(entry.name())))
                            .as(entry.name())
                            .isEqualTo(Objects.toString(entry.value(), "")));
            assertThat(effective.ofBroker("log.retention.ms")).isEqualTo("18000000");
        }
    }
}
