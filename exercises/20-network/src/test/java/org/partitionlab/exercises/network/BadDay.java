package org.partitionlab.exercises.network;

import static org.awaitility.Awaitility.await;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.errors.NotEnoughReplicasAfterAppendException;
import org.apache.kafka.common.errors.NotEnoughReplicasException;
import org.apache.kafka.common.errors.TimeoutException;
import org.partitionlab.cluster.LabClusterException;
import org.partitionlab.cluster.Network;
import org.partitionlab.cluster.Traffic;
import org.partitionlab.cluster.TrafficReport;
import org.partitionlab.course.Check;
import org.partitionlab.course.Stage;
import org.partitionlab.course.clients.ClientFailure;
import org.partitionlab.layout.Partition;

/** Runs a producer with these settings through three faults of the network, and counts its records after each. */
record BadDay(Check check, String topic, Map<String, String> settings) {
    private static final Duration SLOW = Duration.ofMinutes(1);

    void goThrough() {
        during("After three lost replies", traffic -> {
            network().loseReplies(partition().leader(), 3);
            traffic.awaitAcknowledged(20);
        });
        during("After slow followers", traffic -> slowDownFollowers());
        during("After an isolated leader", traffic -> {
            int leader = partition().leader();
            network().isolate(leader);
            await().atMost(SLOW).until(() -> partition().leader() != leader);
        });
    }

    private void during(String after, Consumer<Traffic> fault) {
        try (Traffic traffic = start()) {
            try {
                traffic.awaitAcknowledged(20);
                fault.accept(traffic);
                network().heal();
                check.cluster().awaitInSync();
                traffic.awaitAcknowledged(20);
            } catch (LabClusterException e) {
                // If Kafka is well, it is the producer that does not go on.
                network().heal();
                check.cluster().awaitInSync();
                check.require(
                        traffic.lastError().isPresent(),
                        "%s, the producer's records were not acknowledged within a minute.",
                        after);
            }
            Optional<String> gaveUp = traffic.lastError();
            TrafficReport report = traffic.stop();
            check.require(
                    report.lost().isEmpty(),
                    "%s, %d records are lost that the producer took for written. Who had them when it was told so?",
                    after,
                    report.lost().size());
            check.require(
                    report.doubled().isEmpty(),
                    "%s, the topic has records twice. The producer sent them again, and the broker could not tell.",
                    after);
            check.require(gaveUp.isEmpty(), "%s, the producer had given up on a record: %s", after, gaveUp.orElse(""));
            check.say("%s, no record is lost or doubled.", after);
        }
    }

    private Traffic start() {
        try {
            return Traffic.start(check.cluster(), topic, settings);
        } catch (KafkaException e) {
            throw new ClientFailure("The producer does not start.", e);
        }
    }

    private void slowDownFollowers() {
        int leader = partition().leader();
        List<Integer> quick = new ArrayList<>(partition().replicas());
        List<Integer> followers = quick.stream().filter(id -> id != leader).toList();
        for (Integer follower : followers) {
            network().delay(leader, follower, SLOW);
            quick.remove(follower);
            if (follower.equals(followers.get(0))) {
                check.require(
                        takesAWrite(quick),
                        "With one slow follower, %s refuses all writes. Of its %d replicas, %d are then in"
                                + " sync, and min.insync.replicas is %s.",
                        topic,
                        quick.size() + 1,
                        quick.size(),
                        check.topicSetting(topic, "min.insync.replicas"));
            }
        }
        check.require(
                !takesAWrite(quick),
                "With no follower in sync, Kafka acknowledged a record that only the leader had, even with acks=all.");
    }

    /**
     * With just these replicas in sync. On a busy machine another may drop out meanwhile, and that write does not
     * count.
     */
    private boolean takesAWrite(List<Integer> inSync) {
        try (var producer = check.newProducer(Map.of("enable.idempotence", "false", "retries", "0"))) {
            return await().atMost(SLOW)
                    .pollInterval(Duration.ofMillis(20))
                    .pollInSameThread()
                    .until(
                            () -> {
                                int states = check.cluster().history().size();
                                boolean wanted = Set.copyOf(partition().isr()).equals(Set.copyOf(inSync));
                                boolean taken = wanted && isTaken(producer);
                                return Optional.of(taken)
                                        .filter(any -> wanted
                                                && states
                                                        == check.cluster()
                                                                .history()
                                                                .size());
                            },
                            Optional::isPresent)
                    .orElseThrow();
        }
    }

    private boolean isTaken(Producer<String, String> producer) {
        try {
            Stage.resultOf(producer.send(new ProducerRecord<>(topic, "probe")));
            return true;
        } catch (NotEnoughReplicasException | NotEnoughReplicasAfterAppendException | TimeoutException refused) {
            return false;
        }
    }

    private Partition partition() {
        return check.layout().partition(topic, 0);
    }

    private Network network() {
        return check.cluster().network();
    }
}
