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

    /** For a line that was given to the terminal. None if it names none of Kafka's tools. */
    public static Optional<ToolCall> of(String command) {
        try {
            return of(CommandParser.parse(command).words());
        } catch (Refusal noCommand) {
            return Optional.empty();
        }
    }

    /** None if the first word names none of Kafka's tools. */
    public static Optional<ToolCall> of(List<String> words) {
        return ToolNames.named(words.get(0))
                .map(tool -> new ToolCall(
                        tool.script(),
                        words.stream()
                                .filter(word -> word.startsWith("-"))
                                .map(word -> word.replaceFirst("^--?", "--").replaceFirst("=.*", ""))
                                .collect(Collectors.toUnmodifiableSet())));
    }

    public boolean is(String tool, String option) {
        return script.equals(tool) && options.contains(option);
    }
}
