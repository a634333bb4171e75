package org.partitionlab.rehearsal.internal.upgrade;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.partitionlab.cluster.internal.KafkaLog;
import org.partitionlab.rehearsal.internal.ReleaseLoader;
import org.partitionlab.rehearsal.internal.bridge.ReleaseApi;

class TopicSearchIT {
    private static final Path ROOT = Path.of("").toAbsolutePath().getParent();

    private static TopicGroup topic(String name, String key, String value) {
        return new TopicGroup(name, new UserCluster.Topic(3, Map.of(key, value)), List.of(name));
    }

    @Test
    void findsEachTopicThatStopsABrokerAndLeavesTheOthersAsTheyWere() throws Exception {
        TopicGroup tiny = topic("tiny", "segment.bytes", "10000");
        TopicGroup small = topic("small", "segment.bytes", "500000");
        TopicGroup brief = topic("brief", "retention.ms", "3600000");
        TopicGroup roomy = topic("roomy", "segment.bytes", "2000000");
        List<TopicGroup> all = List.of(brief, tiny, small, roomy);
        ReleaseApi from = ReleaseLoader.load("3.9.2", ROOT);
        ReleaseApi to = ReleaseLoader.load("4.4.0", ROOT);
        try (MixedCluster cluster = new MixedCluster()) {
            KafkaLog.sendTo(cluster.folder().resolve(KafkaLog.FILE_NAME));
            Checked checked = Checked.of(from, to, UserCluster.of(Map.of()).with(Checked.topics(all)));
            new FirstStart(cluster, checked.setup().orElseThrow(), from, checked.notes()).run(new ArrayList<>(all));
            MixedNode broker = cluster.brokers().get(0);
            TopicSearch search = new TopicSearch(cluster, broker, to);

            assertThat(search.culpritsAmong(all)).containsExactly(tiny, small);

            assertThat(cluster.restart(broker, to)).isEmpty();
            assertThat(cluster.awaitWhole()).isTrue();
            var settings = cluster.admin()
                    .describeConfigs(List.of(brief.resource(), roomy.resource()))
                    .all()
                    .get();
            assertThat(settings.get(brief.resource()).get("retention.ms").value())
                    .isEqualTo("3600000");
            assertThat(settings.get(roomy.resource()).get("segment.bytes").value())
                    .isEqualTo("2000000");

            broker.stop();
            TopicGroup late = topic("late", "segment.bytes", "10000");
            TopicGroup old = topic("old", "message.format.version", "2.8");
            cluster.admin()
                    .createTopics(List.of(late.newTopic(), old.newTopic()))
                    .all()
                    .get();
            assertThat(search.culpritsAmong(List.of(brief, roomy)))
                    .as("The cause is none of these")
                    .isEmpty();

            assertThat(cluster.restart(cluster.controller(), to)).isEmpty();
            assertThat(search.culpritsAmong(List.of(old, late, roomy)))
                    .as("The new controller takes back neither old's key nor late's value")
                    .containsExactly(late);
        }
    }
}
