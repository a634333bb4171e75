package org.partitionlab.cluster.internal.terminal;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * What a command asks of which tool, however it was typed.
 *
 * @param script the tool's name in a Kafka download, such as {@code kafka-topics.sh}
 * @param options its options, each with two hyphens and without its value
 */
public record ToolCall(String script, Set<String> options) {

    /** None if the command names none of Kafka's tools. */
    public static Optional<ToolCall> of(String command) {
        try {
            List<String> words = CommandParser.parse(command).words();
            return Optional.of(new ToolCall(
                    ToolNames.find(words).script(),
                    words.stream()
                            .filter(word -> word.startsWith("-"))
                            .map(word -> word.replaceFirst("^--?", "--").replaceFirst("=.*", ""))
                            .collect(Collectors.toUnmodifiableSet())));
        } catch (Refusal noTool) {
            return Optional.empty();
        }
    }
}
