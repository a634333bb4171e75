package org.partitionlab.rehearsal.internal.upgrade;

import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Future;
import java.util.function.Supplier;
import java.util.logging.Handler;
import java.util.logging.Level;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import org.partitionlab.support.internal.Causes;
import org.partitionlab.support.internal.Reply;

/** Kafka's errors, cut to a length that a report can quote. A node that halts says why only in its log. */
final class KafkaWords extends Handler implements AutoCloseable {
    private static final int MOST_KEPT = 2;
    private static final int LONGEST = 400;
    private static final InheritableThreadLocal<Set<String>> NODES_ERRORS = new InheritableThreadLocal<>();

    static KafkaWords listening() {
        KafkaWords words = new KafkaWords();
        Logger.getLogger("").addHandler(words);
        return words;
    }

    /** The first errors of all threads that this work starts, and that those start, go to the set. */
    static <T> T collecting(Set<String> errors, Supplier<T> work) {
        NODES_ERRORS.set(errors);
        try {
            return work.get();
        } finally {
            NODES_ERRORS.remove();
        }
    }

    static String of(Throwable problem) {
        return shortened(Causes.words(problem));
    }

    /** Waits for a call of the Admin client, whose own time limit ends it. */
    static Optional<String> refusalOf(Future<?> call) throws InterruptedException {
        return Reply.of(call).problem().map(KafkaWords::of);
    }

    private static String shortened(String words) {
        return words.length() > LONGEST ? words.substring(0, LONGEST) + "..." : words;
    }

    @Override
    public void publish(LogRecord entry) {
        Set<String> errors = NODES_ERRORS.get();
        if (errors != null && entry.getLevel().equals(Level.SEVERE) && errors.size() < MOST_KEPT) {
            errors.add(shortened(String.valueOf(entry.getMessage()).replaceFirst("^\\[[^]]*]:? ", ""))
                    + (entry.getThrown() == null ? "" : " (" + of(entry.getThrown()) + ")"));
        }
    }

    @Override
    public void flush() {}

    @Override
    public void close() {
        Logger.getLogger("").removeHandler(this);
    }
}
