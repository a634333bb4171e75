package org.partitionlab.cluster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.apache.kafka.common.serialization.StringSerializer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.partitionlab.support.internal.KafkaReply;
import org.partitionlab.support.internal.Polling;

/** What each fault does to real clients. The tests share a cluster, and each has its own topic. */
@EmbeddedCluster(network = true)
class NetworkIT {

    @AfterEach
    void heal(LabCluster cluster) {
        cluster.network().heal();
        cluster.awaitInSync();
    }

    static void create(LabCluster cluster, String topic, String replicas) {
        cluster.terminal()
                .run("kafka-topics.sh --create --topic " + topic + " --replica-assignment " + replicas
                        + " --config min.insync.replicas=2")
                .orThrow();
    }

    static void awaitThat(BooleanSupplier condition) {
        assertThat(Polling.every(Duration.ofMillis(20))
                        .atMost(Duration.ofMinutes(1))
                        .until(condition::getAsBoolean))
                .isTrue();
    }

    static KafkaProducer<String, String> producer(Map<String, Object> settings, Map<String, String> more) {
        settings.putAll(more);
        return new KafkaProducer<>(settings, new StringSerializer(), new StringSerializer());
    }

    static List<String> read(Map<String, Object> settings, String topic) {
        List<TopicPartition> partition = List.of(new TopicPartition(topic, 0));
        settings.put("fetch.max.wait.ms", 10);
        try (var consumer = new KafkaConsumer<>(settings, new StringDeserializer(), new StringDeserializer())) {
            consumer.assign(partition);
            consumer.seekToBeginning(partition);
            long end = consumer.endOffsets(partition).get(partition.get(0));
            List<ConsumerRecord<String, String>> all = new ArrayList<>();
            awaitThat(() -> {
                consumer.poll(Duration.ofMillis(20)).forEach(all::add);
                return consumer.position(partition.get(0)) >= end;
            });
            return all.stream().map(ConsumerRecord::value).toList();
        }
    }

    @Test
    void anIsolatedLeaderLosesWhatItAloneAcknowledged(LabCluster cluster) {
        // tag::isolate[]
        cluster.terminal()
                .run("kafka-topics.sh --create --topic orders --replica-assignment 1:2:3")
                .orThrow();
        try (Traffic traffic = Traffic.start(cluster, "orders", Map.of("acks", "1"))) {
            traffic.awaitAcknowledged(20);

            cluster.network().isolate(1);
            traffic.awaitAcknowledged(20);
            await().atMost(Duration.ofMinutes(1))
                    .until(() -> cluster.layout().partition("orders", 0).leader() != 1);
            cluster.network().heal();
            cluster.awaitInSync();

            assertThat(traffic.stop().lost()).isNotEmpty();
        }
        // end::isolate[]
        assertThat(cluster.history())
                .filteredOn(moment -> moment.layout().find("orders", 0).isPresent())
                .map(moment -> moment.faults() + " "
                        + moment.layout().partition("orders", 0).leader())
                .containsSubsequence(
                        "[] 1",
                        "[node 1 is isolated from all other nodes] 1",
                        "[node 1 is isolated from all other nodes] 2",
                        "[] 2");
    }

    @Test
    void anIsolatedLeaderLosesNothingWithAcksAll(LabCluster cluster, Admin admin) {
        create(cluster, "safe", "1:2:3");
        try (Traffic traffic = Traffic.start(cluster, "safe")) {
            traffic.awaitAcknowledged(20);

            cluster.network().isolate(1);
            awaitThat(() -> cluster.layout().partition("safe", 0).leader() != 1);

            assertThat(cluster.terminal()
                            .run("kafka-topics.sh --describe --topic safe")
                            .orThrow()
                            .stdout())
                    .contains("Leader: 2");

            for (int call = 0; call < 10; call++) {
                assertThat(KafkaReply.get(admin.describeCluster().nodes()))
                        .as("the lab's client never asks the stale broker")
                        .hasSize(2);
            }
            assertThatThrownBy(() -> cluster.stopBroker(1)).hasMessageContainingAll("hand over", "Heal");
            cluster.network().heal();
            traffic.awaitAcknowledged(20);
            cluster.awaitInSync();
            assertThat(traffic.stop().lost()).isEmpty();
        }
    }

    @ParameterizedTest
    @CsvSource({"false, '1,2,2,3'", "true, '1,2,3'"})
    void aLostReplyDoublesARecordUnlessTheProducerIsIdempotent(String idempotent, String expected, LabCluster cluster) {
        String topic = "replies-" + idempotent;
        create(cluster, topic, "1:2");
        try (var producer = producer(cluster.clientSettings(), Map.of("enable.idempotence", idempotent))) {
            KafkaReply.get(producer.send(new ProducerRecord<>(topic, "1")));
            cluster.network().loseReplies(1, 1);
            KafkaReply.get(producer.send(new ProducerRecord<>(topic, "2")));
            KafkaReply.get(producer.send(new ProducerRecord<>(topic, "3")));
        }

        assertThat(String.join(",", read(cluster.clientSettings(), topic))).isEqualTo(expected);
        assertThat(cluster.network().faults()).isEmpty();
    }

    @Test
    void aDelayIsPaidInEachDirection(LabCluster cluster) {
        create(cluster, "slow", "1:2");
        try (var producer = producer(cluster.clientSettings(), Map.of())) {
            KafkaReply.get(producer.send(new ProducerRecord<>("slow", "warm")));
            cluster.network().delay(2, 1, Duration.ofMillis(300));
            long start = System.nanoTime();

            KafkaReply.get(producer.send(new ProducerRecord<>("slow", "late")));

            // The record goes to the follower, and the follower's next fetch comes back. That is a least time.
            assertThat(Duration.ofNanos(System.nanoTime() - start)).isGreaterThanOrEqualTo(Duration.ofMillis(600));
        }
    }

    @Test
    void aBrokerWhoseHeartbeatsDoNotArriveIsFencedUntilThatOneLinkHeals(LabCluster cluster) {
        cluster.network().cutOneWay(2, 1000);
        cluster.network().cutOneWay(1000, 3);

        awaitThat(() -> !cluster.layout().brokers().get(1).live());

        assertThat(cluster.layout().brokers().get(0).live()).isTrue();
        cluster.network().heal(1000, 2);
        assertThat(cluster.network().faults()).containsExactly(new Fault.CutOneWay(1000, 3));
        awaitThat(() -> cluster.layout().brokers().get(1).live());
    }

    @Test
    void aBrokerThatIsCutFromClientsStaysInSyncAndItsCutIsSilent(LabCluster cluster) {
        create(cluster, "walled", "1:2");
        try (var producer = producer(cluster.clientSettings(), Map.of())) {
            KafkaReply.get(producer.send(new ProducerRecord<>("walled", "1")));
            cluster.network().cutFromClients(1);

            var held = producer.send(new ProducerRecord<>("walled", "2"));

            await().during(Duration.ofSeconds(1)).until(() -> !held.isDone());
            assertThat(cluster.layout().partition("walled", 0).isr()).containsExactly(1, 2);
            cluster.network().heal();
            assertThat(KafkaReply.get(held).offset()).isOne();
        }
    }

    @Test
    void transactionsCrossTheRelay(LabCluster cluster) {
        create(cluster, "ledger", "1:2,2:3,3:1");
        try (var producer = producer(cluster.clientSettings(), Map.of("transactional.id", "books"))) {
            producer.initTransactions();
            producer.beginTransaction();
            IntStream.range(0, 3)
                    .forEach(partition -> producer.send(new ProducerRecord<>("ledger", partition, null, "paid")));
            producer.commitTransaction();
        }
        Map<String, Object> committed = cluster.clientSettings();
        committed.put("isolation.level", "read_committed");

        awaitThat(() -> read(committed, "ledger").equals(List.of("paid")));
        // Each caller between the brokers was known to the relay.
        cluster.awaitMetadata();
    }

    @Test
    void healingOneLinkOfAnIsolatedNodeLeavesTheOthersCut(LabCluster cluster) {
        cluster.network().isolate(3);

        cluster.network().heal(1000, 3);

        assertThat(cluster.network().faults()).containsExactly(new Fault.Cut(1, 3), new Fault.Cut(2, 3));
    }

    @Test
    void misuseIsNamed(LabCluster cluster) {
        assertThatThrownBy(() -> cluster.network().cut(1, 9))
                .hasMessage("There is no node 9. The brokers are [1, 2, 3], and the controllers [1000].");
        assertThatThrownBy(() -> cluster.network().cut(1, 1)).hasMessageContaining("two nodes");
        assertThatThrownBy(() -> cluster.network().loseReplies(1000, 1)).hasMessageContaining("no broker 1000");
        assertThatThrownBy(() -> cluster.controllers().replace(1000)).hasMessageContaining("dynamicQuorum()");
        assertThat(cluster.network().faults()).isEmpty();
    }
}
