package org.partitionlab.cli.internal.zoo;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.InputStreamReader;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.serialization.StringSerializer;

/** A producer on Java's client. Its first argument says when it prints, and the others are settings. */
public final class JavaProducer {

    private JavaProducer() {}

    public static void main(String[] args) {
        try (var producer =
                new KafkaProducer<>(JavaConsumer.settings(args), new StringSerializer(), new StringSerializer())) {
            new BufferedReader(new InputStreamReader(System.in, UTF_8)).lines().forEach(line -> {
                String value = line.substring(line.indexOf('\t') + 1);
                String key = line.contains("\t") ? line.substring(0, line.indexOf('\t')) : null;
                producer.send(new ProducerRecord<>(System.getenv("KAFKA_TOPIC"), key, value), (place, error) -> {
                    if (error != null) {
                        System.err.println(value + " failed: " + error);
                    } else if (args[0].equals("when-acknowledged")) {
                        System.out.println(value);
                    }
                });
                if (args[0].equals("at-once")) {
                    System.out.println(value);
                }
            });
        }
    }
}
