package org.partitionlab.zoo;

import org.slf4j.LoggerFactory;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.kafka.annotation.KafkaListener;

/** A listener with Spring Boot's defaults, which logs each record. */
@SpringBootApplication
public class Listener {

    public static void main(String[] args) {
        SpringApplication.run(Listener.class, args);
    }

    @KafkaListener(topics = "${KAFKA_TOPIC}", groupId = "zoo")
    void handle(String value) {
        LoggerFactory.getLogger(Listener.class).info("Handled {}", value);
    }
}
