package org.partitionlab.course.internal;

import org.jspecify.annotations.Nullable;

/**
 * The judgement on a task or a walkthrough.
 *
 * @param outcome how it ended
 * @param reason why, in lines for the student; empty for DONE and TO DO
 * @param location the file and line to look at, if there is one
 */
public record Verdict(
        Outcome outcome, String reason, @Nullable String location) {
    /** How the reason of a LAB FAULT begins. */
    public static final String FAULT_PREFACE = "This is a defect of the lab, not of your answer: ";

    public static final Verdict DONE = new Verdict(Outcome.DONE, "", null);
}
