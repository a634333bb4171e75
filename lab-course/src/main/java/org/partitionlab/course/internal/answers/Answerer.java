package org.partitionlab.course.internal.answers;

import java.io.IOException;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** Who is behind the {@code AnswerMethods} for one task. */
public interface Answerer extends AutoCloseable {
    /** Runs on the answer's own thread. It throws {@link Unsolved} for a verdict of its own. */
    @Nullable
    Object answer(AnswerCall call) throws Throwable;

    /** How much longer than its limit an answer may take so far, for time that is not the answer's own. */
    default Duration allowance() {
        return Duration.ZERO;
    }

    /** The script to look at if the present call hangs; null if none is running. */
    default @Nullable String runningScript() {
        return null;
    }

    @Override
    default void close() throws IOException {}
}
