package org.partitionlab.course.internal.transcript;

import java.util.Optional;
import org.partitionlab.course.internal.record.Entry;

/**
 * Tells which entries of a task show a choice that Kafka made at random. A walkthrough's author marks such parts, but
 * in a task it depends on the commands that the answer runs.
 */
final class RandomChoiceDetector {
    private static final String PLACEMENT = "the brokers";

    private boolean placed;
    private boolean proposed;

    /** What Kafka chose, if the entry depends on it. Entries must be given in order. */
    Optional<String> in(Entry entry) {
        if (entry instanceof Entry.Command command) {
            String line = command.command();
            placed |= line.matches("(?s).*--(create|partitions).*") && !line.contains("--replica-assignment");
            proposed |= line.contains("--generate");
            boolean showsPlacement =
                    command.output().matches("(?s).*(Leader:|\"replicas\"|leader election|Valid replica).*");
            boolean random = (placed && showsPlacement) || (showsPlacement && internal(command.output()));
            if (!random && command.output().matches("(?s).*(moving log directory|logDirs|\\d MB ).*")) {
                return Optional.of("the order of some lines");
            }
            return line.contains("--generate") ? Optional.of("the proposal") : when(random, PLACEMENT);
        } else if (entry instanceof Entry.File file) {
            boolean plan = file.content().contains("\"replicas\"");
            return proposed ? when(plan, "the proposal") : when(plan && internal(file.content()), PLACEMENT);
        } else if (entry instanceof Entry.Picture picture) {
            if (picture.before() == null) {
                placed = false;
                proposed = false;
            }
            return when(placed || proposed || internal(picture.after().topics().toString()), PLACEMENT);
        }
        return Optional.empty();
    }

    /** Kafka places its own topics itself. */
    private static boolean internal(String text) {
        return text.contains("__consumer_offsets");
    }

    private static Optional<String> when(boolean random, String what) {
        return random ? Optional.of(what) : Optional.empty();
    }
}
