package org.partitionlab.runner.internal;

import org.partitionlab.course.internal.record.RunRecord;

/** How a {@link Job} ended. */
public sealed interface JobResult {

    /** Why there are no verdicts; empty if there are. */
    String problem();

    /** The tests ran, and these are their verdicts. */
    record Ran(RunRecord run) implements JobResult {
        @Override
        public String problem() {
            return "";
        }
    }

    /** The answers could not be compiled. Each error names its file and line. */
    record NotCompiled(String problem) implements JobResult {}

    /** The worker died or hung, or the exercise itself is broken. */
    record Broke(String problem) implements JobResult {}
}
