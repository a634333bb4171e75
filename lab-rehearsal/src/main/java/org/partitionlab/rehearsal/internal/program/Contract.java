package org.partitionlab.rehearsal.internal.program;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.partitionlab.support.internal.LabException;

/**
 * A user's program, and all that it and the lab have agreed on.
 *
 * @param command as it is typed in the user's shell
 * @param reads whether it is a consumer, and not a producer
 * @param ordered whether it also promises order by key
 * @param topic the one that it reads, or as a producer writes
 * @param outputTopic where a consumer writes what it has handled; null if it prints that
 * @param template a record's value, with {@link #ID} where its id goes
 * @param port broker 1's; null for any
 * @param patience how long it may do nothing, before it counts as stuck
 * @param manual the address of the page that explains a cause
 */
public record Contract(
        String command,
        boolean reads,
        Promise promise,
        boolean ordered,
        String topic,
        int partitions,
        Map<String, String> topicSettings,
        @Nullable String outputTopic,
        String template,
        @Nullable Integer port,
        Duration patience,
        Function<Cause, String> manual) {

    public static final String ID = "{id}";
    private static final int MOST_PARTITIONS = 100;
    private static final int LONGEST_TEMPLATE = 10_000;

    public Contract {
        if (command.isBlank()) {
            throw new LabException("The program's command is empty.");
        } else if (partitions < 1 || partitions > MOST_PARTITIONS) {
            throw new LabException("--partitions is from 1 to " + MOST_PARTITIONS + ", not " + partitions + ".");
        } else if (!template.contains(ID)) {
            throw new LabException(
                    "--value needs " + ID + " where each record's id goes, as in '{\"order\": \"" + ID + "\"}'.");
        } else if (template.length() > LONGEST_TEMPLATE) {
            throw new LabException(
                    "--value may have " + LONGEST_TEMPLATE + " characters, and has " + template.length() + ".");
        } else if (!reads && template.matches("(?s).*[\\r\\n].*")) {
            throw new LabException("A producer gets one value a line, so --value cannot have a line break.");
        } else if (!reads && outputTopic != null) {
            throw new LabException("--output-topic is for a --consumer. A --producer writes to --topic.");
        } else if (topic.equals(outputTopic)) {
            throw new LabException("--output-topic must be another topic than the one that is read.");
        } else if (patience.toSeconds() < 1) {
            throw new LabException("--patience is at least 1 second.");
        }
    }

    /** The topic that the program writes to, as far as the lab knows. */
    public Optional<String> writtenTopic() {
        return reads ? Optional.ofNullable(outputTopic) : Optional.of(topic);
    }

    public List<String> topics() {
        return outputTopic == null ? List.of(topic) : List.of(topic, outputTopic);
    }

    String valueOf(String id) {
        return template.replace(ID, id);
    }
}
