package org.partitionlab.cli.internal.zoo;

import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.apache.kafka.clients.consumer.CommitFailedException;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.errors.RebalanceInProgressException;
import org.apache.kafka.common.errors.RetriableException;
import org.apache.kafka.common.serialization.StringDeserializer;

/** A consumer on Java's client. Its first argument says how it works, and the others are settings. */
public final class JavaConsumer {

    private JavaConsumer() {}

    /** With short timers. */
    static Map<String, Object> settings(String[] args) {
        Map<String, Object> settings = new HashMap<>(Map.of(
                "bootstrap.servers", System.getenv("KAFKA_BOOTSTRAP_SERVERS"),
                "group.id", "zoo",
                "auto.offset.reset", "earliest",
                "enable.auto.commit", "false",
                "session.timeout.ms", "6000",
                "heartbeat.interval.ms", "1000",
                "metadata.max.age.ms", "2000"));
        Stream.of(args).skip(1).forEach(setting -> settings.put(setting.split("=")[0], setting.split("=")[1]));
        return settings;
    }

    public static void main(String[] args) {
        String way = args[0];
        PrintStream out = way.equals("buffers")
                ? new PrintStream(new BufferedOutputStream(new FileOutputStream(FileDescriptor.out), 2048))
                : System.out;
        ExecutorService pool = Executors.newFixedThreadPool(8);
        var consumer = new KafkaConsumer<>(settings(args), new StringDeserializer(), new StringDeserializer());
        consumer.subscribe(List.of(System.getenv("KAFKA_TOPIC")));
        while (true) {
            var records = consumer.poll(Duration.ofMillis(200));
            // What it could not commit will be read again, so it must not be handled now.
            if (way.equals("commits-first") && !commit(consumer)) {
                continue;
            }
            List<CompletableFuture<?>> work = new ArrayList<>();
            for (var record : records) {
                if (way.equals("parallel")) {
                    long pause = ThreadLocalRandom.current().nextInt(20);
                    work.add(CompletableFuture.runAsync(
                            () -> out.println(record.value()),
                            CompletableFuture.delayedExecutor(pause, TimeUnit.MILLISECONDS, pool)));
                } else if (!way.equals("silent")) {
                    out.println("handled " + record.value());
                }
            }
            work.forEach(CompletableFuture::join);
            if (!way.equals("commits-first")) {
                commit(consumer);
            }
        }
    }

    private static boolean commit(KafkaConsumer<?, ?> consumer) {
        try {
            consumer.commitSync();
            return true;
        } catch (CommitFailedException | RebalanceInProgressException | RetriableException e) {
            System.err.println("The commit failed: " + e);
            return false;
        }
    }
}
