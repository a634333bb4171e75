package org.partitionlab.course.internal.transcript;

import java.util.Optional;
import org.partitionlab.cluster.internal.terminal.ToolCall;
import org.partitionlab.course.internal.record.Entry;
import org.partitionlab.layout.Surroundings;
import org.partitionlab.support.internal.InternalTopics;

/**
 * Tells which entries of a task show a choice that Kafka made at random. A walkthrough's author marks such parts, but
 * in a task it depends on the commands that the answer runs.
 */
final class RandomChoiceDetector {
    private static final String TOPICS = "kafka-topics.sh";
    private static final String REASSIGN = "kafka-reassign-partitions.sh";

    /** What Kafka chooses, with its words for the reader. */
    enum Choice {
        PLACEMENT("the brokers"),
        PROPOSAL("the proposal"),
        DISKS("between equal disks"),
        ELECTION("the active controller"),
        ORDER("the order of some lines");

        final String words;

        Choice(String words) {
            this.words = words;
        }
    }

    private boolean placed;
    private boolean proposed;

    /** What Kafka chose, if the entry depends on it. Entries must be given in order. */
    Optional<Choice> in(Entry entry) {
        if (entry instanceof Entry.Command command) {
            return ToolCall.of(command.command()).flatMap(call -> in(call, command.output()));
        } else if (entry instanceof Entry.File file && file.content().contains("\"replicas\"")) {
            return proposed
                    ? Optional.of(Choice.PROPOSAL)
                    : placement(file.content().contains(InternalTopics.OFFSETS));
        } else if (entry instanceof Entry.Picture picture) {
            if (picture.before() == null) {
                placed = false;
                proposed = false;
            }
            Surroundings around = picture.after().surroundings();
            return placement(placed || proposed || picture.after().topics().contains(InternalTopics.OFFSETS))
                    .or(() -> Optional.of(Choice.DISKS)
                            .filter(any -> !around.disks().isEmpty()))
                    .or(() -> Optional.of(Choice.ELECTION)
                            .filter(any -> around.controllers().size() > 1));
        }
        return Optional.empty();
    }

    private Optional<Choice> in(ToolCall call, String output) {
        placed |= (call.is(TOPICS, "--create") || call.is(TOPICS, "--partitions"))
                && !call.options().contains("--replica-assignment");
        if (call.is(REASSIGN, "--generate")) {
            proposed = true;
            return Optional.of(Choice.PROPOSAL);
        }
        boolean showsReplicas = call.is(TOPICS, "--describe")
                || call.is(REASSIGN, "--execute")
                || call.script().equals("kafka-leader-election.sh");
        // Only the tool's output tells whether its plan named a log directory.
        boolean unordered = call.script().equals("kafka-log-dirs.sh") || output.contains("moving log directory");
        return placement(showsReplicas && !output.isBlank() && (placed || output.contains(InternalTopics.OFFSETS)))
                .or(() -> Optional.of(Choice.ORDER).filter(order -> unordered));
    }

    private static Optional<Choice> placement(boolean shown) {
        return Optional.of(Choice.PLACEMENT).filter(choice -> shown);
    }
}
