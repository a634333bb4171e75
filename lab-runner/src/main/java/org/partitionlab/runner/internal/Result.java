package org.partitionlab.runner.internal;

import org.partitionlab.course.internal.RunRecord;

/** How a {@link Job} ended. */
public sealed interface Result {

    /** The tests ran, and these are their verdicts. */
    record Ran(RunRecord run) implements Result {}

    /** The answers could not be compiled. Each error names its file and line. */
    record NotCompiled(String errors) implements Result {}

    /** There are no verdicts: the worker died or hung, or the exercise itself is broken. */
    record Broke(String reason) implements Result {}
}
