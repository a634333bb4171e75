package org.partitionlab.course.internal.record;

import com.fasterxml.jackson.annotation.JsonInclude;
import org.jspecify.annotations.Nullable;

/**
 * The judgement on a task or a walkthrough.
 *
 * @param outcome how it ended
 * @param reason why, in lines for the student; empty for DONE and TO DO
 * @param location the file and line to look at, if there is one
 * @param cause why, for programs; null for DONE and TO DO, and in a record that does not state it
 */
public record Verdict(
        Outcome outcome,
        String reason,
        @Nullable String location,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Cause cause) {
    public static final Verdict DONE = new Verdict(Outcome.DONE, "", null, null);

    /** A reason may quote what an answer returned or threw, which can be of any length. */
    private static final int LONGEST_REASON = 2000;

    /**
     * Why a task is WRONG or a LAB FAULT.
     *
     * @param kind which sort of failure it is
     * @param detail for a LAB FAULT, the failure's own words, without those that are addressed to the student
     */
    public record Cause(
            Kind kind,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            String detail) {}

    /** The sorts of failure. */
    public enum Kind {
        REQUIREMENT_NOT_MET,
        ANSWER_THREW,
        ANSWER_TIMED_OUT,
        ANSWER_EXITED,
        /** It used up the memory, or made more partitions than the brokers can hold. What fails next is its doing. */
        ANSWER_OVERLOADED,
        METHOD_MISSING,
        /** No cluster can run: with this Kafka release, with these settings, or on a full disk. */
        KAFKA_UNUSABLE,
        LAB_DEFECT
    }

    public static Verdict toDo(String location) {
        return new Verdict(Outcome.TO_DO, "", location, null);
    }

    public static Verdict wrong(Kind kind, String reason, @Nullable String location) {
        String shown = reason.length() > LONGEST_REASON ? reason.substring(0, LONGEST_REASON) + "..." : reason;
        return new Verdict(Outcome.WRONG, shown, location, new Cause(kind, null));
    }

    public static Verdict outOfMemory(@Nullable String location) {
        return wrong(
                Kind.ANSWER_OVERLOADED,
                "Your answer used up all the memory. Look for a list or a text that grows in a loop that never ends.",
                location);
    }

    public static Verdict labFault(Kind kind, String detail, String logFile) {
        String reason = "This is a defect of the lab, not of your answer: " + detail + "\nThe log has the details:";
        return new Verdict(Outcome.LAB_FAULT, reason, logFile, new Cause(kind, detail));
    }

    /** It names no log, since there was no room for one. */
    public static Verdict fullDisk(String sentence) {
        return new Verdict(Outcome.LAB_FAULT, sentence, null, new Cause(Kind.KAFKA_UNUSABLE, sentence));
    }

    public Verdict withReason(String other) {
        return new Verdict(outcome, other, location, cause);
    }

    public boolean causedBy(Kind kind) {
        return cause != null && cause.kind() == kind;
    }

    /** The failure's own words if it has any, or else the reason. */
    public String detail() {
        return cause != null && cause.detail() != null ? cause.detail() : reason;
    }
}
