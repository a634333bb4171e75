package org.partitionlab.rehearsal.internal.program;

import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What was seen in one stage, before it is held against the promise.
 *
 * @param stuck a sentence; empty if the program went on working
 * @param lastOutput what it had printed last when it was stuck
 */
record Observed(
        String name,
        @Nullable FaultKind fault,
        Strike strike,
        int records,
        List<String> lost,
        List<String> doubled,
        List<String> reordered,
        String stuck,
        String lastOutput,
        double began,
        double ended,
        Duration recovery,
        String whySlow) {}
