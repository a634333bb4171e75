package org.partitionlab.rehearsal.internal.program;

import java.time.Duration;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.apache.kafka.common.serialization.StringSerializer;
import org.partitionlab.cluster.internal.ClientSettings;
import org.partitionlab.cluster.internal.KafkaLog;
import org.partitionlab.cluster.internal.net.Callers;
import org.partitionlab.support.internal.Daemons;

/**
 * The lab's own clients beside a program. The network does not take them for the program's, and loses no reply of
 * theirs.
 */
record LabClients(String servers) {

    Admin admin() {
        Map<String, Object> settings = own(ClientSettings.admin(servers));
        settings.putAll(Map.of("default.api.timeout.ms", "3000", "request.timeout.ms", "3000"));
        return Admin.create(settings);
    }

    Producer<String, String> producer() {
        return new KafkaProducer<>(
                own(ClientSettings.producer(servers)), new StringSerializer(), new StringSerializer());
    }

    /** It reads what a careful application would: committed records only. Its text keeps ASCII in any bytes. */
    KafkaConsumer<String, String> consumer() {
        Map<String, Object> settings = own(ClientSettings.consumer(servers));
        settings.putAll(Map.of("isolation.level", "read_committed", "fetch.max.wait.ms", "50"));
        return new KafkaConsumer<>(settings, new StringDeserializer(), new StringDeserializer());
    }

    private static Map<String, Object> own(Map<String, Object> settings) {
        settings.putAll(Map.of(
                "client.id", Callers.LAB_PREFIX + UUID.randomUUID(),
                "metadata.max.age.ms", "2000",
                "retry.backoff.max.ms", "100",
                "reconnect.backoff.max.ms", "200"));
        return settings;
    }

    /** Repeats the step on a thread of its own. A step that fails, as during a fault, is only logged. */
    static ScheduledExecutorService repeat(String name, Duration pause, Runnable step) {
        ScheduledExecutorService thread = Executors.newSingleThreadScheduledExecutor(Daemons.named(name));
        var unused = thread.scheduleWithFixedDelay(
                () -> {
                    try {
                        step.run();
                    } catch (RuntimeException e) {
                        KafkaLog.note(e);
                    }
                },
                0,
                pause.toMillis(),
                TimeUnit.MILLISECONDS);
        return thread;
    }
}
