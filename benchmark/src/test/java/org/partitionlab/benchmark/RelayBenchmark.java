package org.partitionlab.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.junit.jupiter.api.Test;
import org.partitionlab.cluster.LabCluster;

/** The same writes to a cluster with a relay and to one without, in turn. */
class RelayBenchmark {
    private static final int ROUNDS = 7;
    private static final byte[] VALUE = new byte[1000];

    private static double seconds(LabCluster cluster, int records, boolean oneByOne) throws Exception {
        Map<String, Object> settings = cluster.clientSettings();
        settings.put("linger.ms", oneByOne ? 0 : 5);
        try (var producer = new KafkaProducer<>(settings, new ByteArraySerializer(), new ByteArraySerializer())) {
            producer.send(new ProducerRecord<>("orders", VALUE)).get();
            long start = System.nanoTime();
            for (int sent = 1; sent <= records; sent++) {
                var reply = producer.send(new ProducerRecord<>("orders", VALUE));
                if (oneByOne || sent == records) {
                    assertThat(reply.get().hasOffset()).isTrue();
                }
            }
            producer.flush();
            return (System.nanoTime() - start) / 1e9;
        }
    }

    private static double median(List<Double> all) {
        return all.stream().sorted().toList().get(all.size() / 2);
    }

    @Test
    void throughputAndLatency() throws Exception {
        try (LabCluster plain = LabCluster.builder().start();
                LabCluster relayed = LabCluster.builder().network().start()) {
            for (LabCluster cluster : List.of(plain, relayed)) {
                cluster.terminal()
                        .run("kafka-topics.sh --create --topic orders --partitions 3 --replication-factor 3")
                        .orThrow();
            }
            for (boolean oneByOne : List.of(false, true)) {
                int records = oneByOne ? 1000 : 30_000;
                List<Double> without = new ArrayList<>();
                List<Double> with = new ArrayList<>();
                for (int round = 0; round < ROUNDS; round++) {
                    without.add(seconds(plain, records, oneByOne));
                    with.add(seconds(relayed, records, oneByOne));
                }
                System.out.printf(
                        "%d records %s: %.2f s without the relay, %.2f s with it: %.2f times%n",
                        records,
                        oneByOne ? "one by one" : "in batches",
                        median(without),
                        median(with),
                        median(with) / median(without));
            }
        }
    }
}
