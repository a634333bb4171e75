package org.partitionlab.rehearsal.internal.program;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.partitionlab.support.internal.Phrases;

/**
 * How a program fared in one stage.
 *
 * @param name the fault's, as it is typed, or the stage's
 * @param verdict the first of its breaches, if it has any
 * @param proof what shows that the fault hit, or why it did not
 * @param records how many it was given
 * @param lost this count and the next are given also if the promise allows them
 * @param reordered counted only if order was promised
 * @param recoverySeconds the longest that it took to work on every partition again, once it could; null if unknown
 * @param whySlow which timers it waited for; empty if it was quick
 * @param began in seconds from the program's first start
 * @param breaches each way in which it broke its promise
 * @param lastOutput what it had printed last when it was stuck
 */
public record StageResult(
        String name,
        Verdict verdict,
        String proof,
        int records,
        Count lost,
        Count doubled,
        Count reordered,
        @Nullable Double recoverySeconds,
        String whySlow,
        double began,
        double ended,
        List<Breach> breaches,
        String lastOutput) {

    /** Some records, with the ids of the first few. */
    public record Count(int count, List<String> examples) {}

    /** One way in which the promise broke. {@code what} is a sentence. */
    public record Breach(Verdict verdict, String what, Cause cause) {}

    /** The verdict, with what was counted. */
    public String summary() {
        if (verdict == Verdict.UNKNOWN || verdict == Verdict.SKIPPED) {
            return verdict.label() + ": " + proof;
        }
        return verdict.label() + ": " + Phrases.count(records, "record", "records")
                + (lost.count == 0 ? "" : ", " + lost.count + " lost")
                + (doubled.count == 0 ? "" : ", " + doubled.count + " doubled")
                + (reordered.count == 0 ? "" : ", " + reordered.count + " out of order")
                + (recoverySeconds == null ? "." : ", at work again after " + recoverySeconds + " s.");
    }
}
