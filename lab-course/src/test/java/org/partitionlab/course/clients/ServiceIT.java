package org.partitionlab.course.clients;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.partitionlab.cluster.LabCluster;

class ServiceIT {

    @Test
    void aGroupThatCommitsFirstHasCaughtUpOnlyOnceItHasDoneTheWork() {
        try (LabCluster cluster = LabCluster.builder()
                .brokers(1)
                .setting("offsets.topic.num.partitions", "1")
                .start()) {
            cluster.terminal().run("kafka-topics.sh --create --topic jobs").orThrow();
            Feed feed = new Feed(cluster, "jobs");
            feed.write(10);
            Service hasty = new Service(cluster, "hasty", "jobs", feed.ledger())
                    .with(Map.of("auto.offset.reset", "earliest"))
                    .with(new Service.Habits(value -> Duration.ofMillis(100), true, 0));
            try {
                hasty.scaleTo(1);
                hasty.awaitCaughtUp();

                assertThat(hasty.missing()).isEmpty();
            } finally {
                hasty.stop();
            }
        }
    }
}
