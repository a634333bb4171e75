package org.partitionlab.shell.internal;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.partitionlab.cluster.CommandResult;
import org.partitionlab.layout.Layout;
import org.partitionlab.layout.Partition;
import org.partitionlab.support.internal.Phrases;

/** Kafka's tools say only that they timed out, when the cause is a partition with no leader. */
final class OfflineNote {
    private static final Pattern WAITED_IN_VAIN =
            Pattern.compile("TimeoutException|[Tt]imed out|LeaderNotAvailable|LEADER_NOT_AVAILABLE");

    private OfflineNote() {}

    /** A line for standard error; empty if the tool did not time out, or no partition of its topic is offline. */
    static String of(List<String> words, CommandResult result, Supplier<Layout> layout) {
        // A consumer's standard output is its records.
        if (!WAITED_IN_VAIN
                .matcher(result.succeeded() ? result.stderr() : result.output())
                .find()) {
            return "";
        }
        List<String> split =
                words.stream().flatMap(word -> Stream.of(word.split("=", 2))).toList();
        Optional<String> topic = split.stream()
                .dropWhile(word -> !word.equals("--topic"))
                .skip(1)
                .findFirst()
                .filter(name -> name.matches("[\\w.-]+"));
        List<String> offline = layout.get().partitions().stream()
                .filter(partition -> partition.leader() == Partition.NO_LEADER)
                .filter(partition -> topic.map(partition.topic()::equals).orElse(true))
                .map(Partition::name)
                .toList();
        return offline.isEmpty()
                ? ""
                : "lab: " + Phrases.some(offline) + (offline.size() == 1 ? " is" : " are")
                        + " offline. A partition with no leader cannot be read or written, so a tool that needs it"
                        + " times out. layout shows where its replicas are.\n";
    }
}
