package org.partitionlab.course.clients;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.junit.jupiter.api.Test;
import org.partitionlab.cluster.LabCluster;
import org.partitionlab.course.Stage;
import org.partitionlab.course.internal.clusters.Clients;

/** Holds the partitioner to librdkafka's default, through kcat. */
class Crc32PartitionerIT {

    @Test
    void eachKeyGoesWhereKcatPutsItAndMostGoElsewhereThanJavas() throws Exception {
        List<String> keys = Stream.concat(
                        Stage.keys("customer", 995).stream(), Stream.of("a", "Åsa", "東京", " x ", "k".repeat(300)))
                .toList();
        try (LabCluster cluster = LabCluster.builder().brokers(1).start()) {
            for (String topic : List.of("consistent_random", "murmur2_random", "crc32", "murmur2")) {
                cluster.terminal()
                        .run("kafka-topics.sh --create --partitions 6 --topic " + topic)
                        .orThrow();
            }
            Path lines = cluster.terminal()
                    .writeFile(
                            "keys.txt", keys.stream().map(key -> key + ":v\n").collect(joining()));
            kcat(cluster, lines, "-t consistent_random");
            kcat(cluster, lines, "-t murmur2_random -X partitioner=murmur2_random");
            try (var crc32 = Clients.newProducer(
                            cluster, Map.of("partitioner.class", Crc32Partitioner.class.getName()));
                    var murmur2 = Clients.newProducer(cluster, Map.of())) {
                keys.forEach(key -> crc32.send(new ProducerRecord<>("crc32", key, "v")));
                keys.forEach(key -> murmur2.send(new ProducerRecord<>("murmur2", key, "v")));
            }

            Map<String, Integer> ofKcat = places(cluster, "consistent_random");
            assertThat(ofKcat).hasSameSizeAs(keys).isEqualTo(places(cluster, "crc32"));
            assertThat(places(cluster, "murmur2").entrySet())
                    .filteredOn(java -> !ofKcat.entrySet().contains(java))
                    .hasSizeGreaterThan(750);
            assertThat(places(cluster, "murmur2_random")).isEqualTo(places(cluster, "murmur2"));
        }
    }

    private static void kcat(LabCluster cluster, Path lines, String options) throws Exception {
        Process kcat = new ProcessBuilder(("kcat -P -K: -b " + cluster.bootstrapServers() + " " + options).split(" "))
                .redirectInput(lines.toFile())
                .redirectErrorStream(true)
                .start();
        assertThat(kcat.getInputStream()).isEmpty();
        assertThat(kcat.waitFor()).isZero();
    }

    private static Map<String, Integer> places(LabCluster cluster, String topic) {
        return Clients.read(cluster, topic).stream()
                .collect(Collectors.toMap(ConsumerRecord::key, ConsumerRecord::partition));
    }
}
