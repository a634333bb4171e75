package org.partitionlab.rehearsal.internal.inside;

import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.Callable;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.apache.kafka.common.serialization.StringSerializer;
import org.partitionlab.support.internal.Polling;

/** Makes clients with the release's own defaults, but for shorter pauses. */
record ClientMaker(Map<String, Object> connection) {
    static final Duration POLL = Duration.ofMillis(50);

    /** For a client to get something done on a cluster that is whole again. */
    static final Duration LIMIT = Duration.ofSeconds(45);

    Producer<String, String> producer(Map<String, String> more) {
        return new KafkaProducer<>(settings(more), new StringSerializer(), new StringSerializer());
    }

    KafkaConsumer<String, String> consumer(Map<String, String> more) {
        Map<String, Object> settings = settings(more);
        settings.putAll(Map.of(
                "auto.offset.reset", "earliest",
                "enable.auto.commit", "false",
                "isolation.level", "read_committed",
                "fetch.max.wait.ms", "50"));
        return new KafkaConsumer<>(settings, new StringDeserializer(), new StringDeserializer());
    }

    /** Says whether the condition came to hold in time. */
    static boolean until(Callable<Boolean> condition) {
        return Polling.every(Duration.ofMillis(20)).atMost(LIMIT).until(condition);
    }

    private Map<String, Object> settings(Map<String, String> more) {
        Map<String, Object> settings = new HashMap<>(more);
        settings.putAll(connection);
        settings.putAll(Map.of("reconnect.backoff.max.ms", "200", "retry.backoff.max.ms", "200"));
        return settings;
    }
}
