package org.partitionlab.rehearsal.internal.upgrade;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** The stages, users and faults that the rehearsals in memory share. */
final class Scenes {
    static final String VALIDATE = "Validate your settings";
    static final String START = "Start on 3.9.2";
    static final String CONTROLLER = "Roll the controllers to 4.4.0";
    static final String BROKERS = "Roll the brokers to 4.4.0";
    static final String ENABLE = "Enable " + ModelKafka.ELR + ", 0 to 1";
    static final String ENDS = " The rehearsal ends here.";
    static final UserCluster PLAIN = Users.with(Map.of());
    static final UserCluster THREE_TOPICS = Users.with(
            Map.of(),
            new UserCluster.Topics(
                    Map.of(
                            "a",
                            Users.topic("flush.ms", 1),
                            "b",
                            Users.topic("flush.ms", 2),
                            "c",
                            Users.topic("flush.ms", 3)),
                    List.of(),
                    false));
    static final Consumer<ModelKafka> HEALTHY = kafka -> {};

    private Scenes() {}

    /** Broker 1 does not start on the new release while a topic has one of these values, and Kafka names nothing. */
    static Consumer<ModelKafka> silentlyFailsWith(String... flushMs) {
        return kafka -> kafka.startFault = node -> Optional.of("Error starting LogManager")
                .filter(words -> !node.id().isController() && node.release().equals(kafka.to))
                .filter(words -> kafka.topics.values().stream()
                        .anyMatch(topic -> List.of(flushMs).contains(topic.getOrDefault("flush.ms", ""))));
    }
}
