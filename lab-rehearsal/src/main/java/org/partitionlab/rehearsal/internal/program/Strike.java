package org.partitionlab.rehearsal.internal.program;

/**
 * How a fault went, whatever the program made of it.
 *
 * @param words what proves that it hit, or why it did not
 */
public record Strike(Result result, String words) {

    public enum Result {
        HIT,
        /** It was tried, and could not be shown to have hit. So the program's surviving says nothing. */
        MISSED,
        /** There is nothing for it to hit in this program. */
        DOES_NOT_APPLY
    }

    public static Strike hit(String proof) {
        return new Strike(Result.HIT, proof);
    }

    public static Strike missed(String why) {
        return new Strike(Result.MISSED, why);
    }

    public static Strike doesNotApply(String why) {
        return new Strike(Result.DOES_NOT_APPLY, why);
    }

    /** A hit if the proof holds. */
    public static Strike provedBy(boolean holds, String proof) {
        return holds ? hit(proof) : missed("The cluster does not show this: " + proof);
    }
}
