package org.partitionlab.benchmark;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.serialization.StringSerializer;

/**
 * One JVM of the benchmark. It prints the seconds of each round; the first round's four phases, CPU time and peak
 * memory; and the final peak.
 */
final class Workload {
    private Workload() {}

    public static void main(String[] args) throws Exception {
        Contender contender = Contender.valueOf(args[0]);
        List<Object> results = new ArrayList<>();
        List<Object> cold = new ArrayList<>();
        for (int round = 0; round < Integer.parseInt(args[1]); round++) {
            long start = System.nanoTime();
            List<Double> phases = work(contender);
            results.add((System.nanoTime() - start) / 1e9);
            if (round == 0) {
                cold.addAll(phases);
                cold.add(ProcessHandle.current()
                                .info()
                                .totalCpuDuration()
                                .orElse(Duration.ZERO)
                                .toMillis()
                        / 1e3);
                cold.add(peakMegabytes());
            }
        }
        results.addAll(cold);
        results.add(peakMegabytes());
        System.out.println("RESULT " + results.stream().map(String::valueOf).collect(joining(" ")));
        Runtime.getRuntime().halt(0);
    }

    /** The clients are the same for all, and have Kafka's default settings. */
    private static List<Double> work(Contender contender) throws Exception {
        List<Long> marks = new ArrayList<>(List.of(System.nanoTime()));

        Contender.Started started = contender.start();
        marks.add(System.nanoTime());
        try (AutoCloseable cluster = started.cluster()) {
            Map<String, Object> settings = Map.of("bootstrap.servers", started.bootstrapServers());
            try (Admin admin = Admin.create(settings)) {
                admin.createTopics(List.of(new NewTopic("orders", 3, (short) 3)))
                        .all()
                        .get();
            }
            marks.add(System.nanoTime());
            try (var producer = new KafkaProducer<>(settings, new StringSerializer(), new StringSerializer())) {
                producer.send(new ProducerRecord<>("orders", "key", "value")).get();
            }
            marks.add(System.nanoTime());
        }
        marks.add(System.nanoTime());
        return IntStream.range(1, marks.size())
                .mapToObj(at -> (marks.get(at) - marks.get(at - 1)) / 1e9)
                .toList();
    }

    /** Resident memory, as Linux reports it. */
    private static long peakMegabytes() throws IOException {
        Path status = Path.of("/proc/self/status");
        return Files.exists(status)
                ? Long.parseLong(Files.readString(status).replaceFirst("(?s).*VmHWM:\\s*(\\d+).*", "$1")) / 1024
                : 0;
    }
}
