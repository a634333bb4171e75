package org.partitionlab.planner.internal.model;

/**
 * Something that lint has to say about a plan.
 *
 * @param fatal whether Kafka would refuse the plan for it, or it is unsafe
 * @param subject the partition that it is about, or empty for the plan as a whole
 * @param message what is wrong
 */
public record Finding(boolean fatal, String subject, String message) {

    public static Finding error(String subject, String message) {
        return new Finding(true, subject, message);
    }

    public static Finding warning(String subject, String message) {
        return new Finding(false, subject, message);
    }

    /** Without the severity. */
    public String text() {
        return subject.isEmpty() ? message : subject + ": " + message;
    }

    @Override
    public String toString() {
        return (fatal ? "error    " : "warning  ") + text();
    }
}
