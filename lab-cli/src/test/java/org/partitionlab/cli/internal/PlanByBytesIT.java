package org.partitionlab.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.partitionlab.cli.internal.Ran.lab;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.partitionlab.cluster.LabCluster;
import org.partitionlab.support.internal.JsonFormat;
import org.partitionlab.support.internal.KafkaReply;

/** Plans and applies on brokers with two disks each, and asks Kafka's own tool for the result. */
class PlanByBytesIT {

    @Test
    void aNewBrokerAndEveryDiskEndInTheBandAndTheRollbackRestoresThem(@TempDir Path folder) throws Exception {
        LabCluster.Builder builder = LabCluster.builder().brokers(4);
        IntStream.rangeClosed(1, 4)
                .forEach(id -> builder.brokerSetting(
                        id, "log.dirs", folder.resolve(id + "/a") + "," + folder.resolve(id + "/b")));
        try (LabCluster cluster = builder.start()) {
            ApplyBench bench = new ApplyBench(cluster, folder);
            fill(bench);
            String before = bench.run("kafka-log-dirs.sh --describe");
            Path state = Files.writeString(folder.resolve("state.txt"), bench.run("kafka-topics.sh --describe"));
            Path sizes = Files.writeString(folder.resolve("sizes.txt"), before);
            Path out = folder.resolve("change");

            Ran live = lab("plan", bench.address(), "--balance=bytes", "--disks", "--out", out)
                    .succeeded();
            Ran offline = lab("plan", "--from", state, "--sizes", sizes, "--balance=bytes", "--disks")
                    .succeeded();
            assertThat(offline.out()).isEqualTo(live.out()).contains("log_dirs");
            assertThat(out.resolve("plan.html")).content().contains("Bytes by disk");
            PageAudit.of(out.resolve("plan.html"));
            assertThat(lab("lint", out.resolve("plan.json"), bench.address())
                            .succeeded()
                            .out())
                    .contains("0 errors, 0 warnings");
            assertThat(bench.apply(out.resolve("plan.json"), "--capacity=1M").err())
                    .contains("past --max-fill 90%", "nothing was changed");
            bench.apply(out.resolve("plan.json"), "--throttle=100M").succeeded();

            Map<String, List<Long>> after = disks(bench.run("kafka-log-dirs.sh --describe"));
            assertInBand(after.values().stream().mapToDouble(disks -> disks.get(0) + disks.get(1)));
            after.values().forEach(disks -> assertInBand(disks.stream().mapToDouble(size -> size)));
            assertThat(bench.throttles()).isEmpty();
            assertThat(lab("plan", bench.address(), "--balance=bytes", "--disks")
                            .succeeded()
                            .err())
                    .contains("The brokers are left alone", "The disks are left alone", "Nothing to move");

            bench.apply(out.resolve("rollback.json")).succeeded();
            assertThat(disks(bench.run("kafka-log-dirs.sh --describe"))).isEqualTo(disks(before));

            Path drain = Files.writeString(
                    folder.resolve("drain.json"),
                    lab("plan", bench.address(), "--drain-disk", "1:" + folder.resolve("1/a"))
                            .succeeded()
                            .out());
            bench.apply(drain).succeeded();
            assertThat(disks(bench.run("kafka-log-dirs.sh --describe")).get("1").get(0))
                    .isZero();
        }
    }

    /** Brokers 1 to 3 get partitions of 10 kB to 1 MB, and the larger ones lie on the lower ids. */
    private static void fill(ApplyBench bench) {
        Random random = new Random(1);
        try (var producer = new KafkaProducer<>(
                bench.cluster().clientSettings(), new ByteArraySerializer(), new ByteArraySerializer())) {
            for (String topic : List.of("clicks", "orders", "audit")) {
                bench.create(topic, String.join(",", Collections.nCopies(2, "1:2,2:1,3:1,1:3,2:3,3:2")));
                for (int partition = 0; partition < 12; partition++) {
                    int bytes = (int) (10_000 * Math.pow(partition % 6 < 2 ? 100 : 40, random.nextDouble()));
                    KafkaReply.get(producer.send(new ProducerRecord<>(topic, partition, null, new byte[bytes])));
                }
            }
        }
    }

    /** By broker, the bytes in its directories a and b. */
    private static Map<String, List<Long>> disks(String printed) throws IOException {
        Map<String, List<Long>> disks = new TreeMap<>();
        for (JsonNode broker : JsonFormat.MAPPER
                .readTree(printed.substring(printed.indexOf('{')))
                .get("brokers")) {
            disks.put(
                    broker.get("broker").asText(),
                    broker.get("logDirs")
                            .valueStream()
                            .sorted(Comparator.comparing(
                                    dir -> dir.get("logDir").asText()))
                            .map(dir -> dir.findValues("size").stream()
                                    .mapToLong(JsonNode::asLong)
                                    .sum())
                            .toList());
        }
        return disks;
    }

    private static void assertInBand(DoubleStream bytes) {
        var all = bytes.summaryStatistics();
        assertThat(List.of(all.getMin(), all.getMax()))
                .allSatisfy(any -> assertThat(any / all.getAverage()).isBetween(0.95, 1.05));
    }
}
