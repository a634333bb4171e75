package org.partitionlab.course.internal.record;

/** How a task or a walkthrough ended. Only {@link #DONE} passes. */
public enum Outcome {
    DONE,
    /** The stub's {@code todo()} ran. */
    TO_DO,
    /** The answer ran, failed or hung, and the cluster is not as the task asks. */
    WRONG,
    /** A defect of the lab's, which says nothing about the answer. */
    LAB_FAULT;

    public String label() {
        return name().replace('_', ' ');
    }
}
