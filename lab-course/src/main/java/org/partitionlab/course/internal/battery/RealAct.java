package org.partitionlab.course.internal.battery;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.partitionlab.course.internal.answers.Workbench;
import org.partitionlab.course.internal.judge.Evidence;
import org.partitionlab.course.internal.judge.JudgedRun;
import org.partitionlab.course.internal.judge.Permits;
import org.partitionlab.course.internal.judge.Witness;

/** Does an {@link Insertion} on the real cluster, while a solution runs. */
public final class RealAct {
    private final Insertion insertion;
    private final Witness witness;
    private final Permits permits;
    private int calls;
    private boolean begun;
    private volatile @Nullable RuntimeException failure;

    public RealAct(Insertion insertion, Witness witness, Permits permits) {
        this.insertion = insertion;
        this.witness = witness;
        this.permits = permits;
    }

    /** Call it before the answer, and after each of its calls. */
    public synchronized void offer(Workbench bench) {
        if (calls++ >= insertion.calls()) {
            perform(bench, false);
        }
    }

    /** Call it after the answer. */
    public synchronized void finish(Workbench bench) {
        perform(bench, true);
        if (!begun) {
            // The recorded run ended only once the answer's moves had.
            bench.awaitReassignments();
            perform(bench, true);
        }
        if (!begun) {
            failure = new IllegalStateException("There was no chance to " + insertion + ".");
        }
    }

    /** An act that could not be done says nothing of the judge, and is no fault of the answer's. */
    public void requireNoFailure() {
        RuntimeException failed = failure;
        if (failed != null) {
            throw failed;
        }
    }

    private void perform(Workbench bench, boolean last) {
        if (begun) {
            return;
        }
        Evidence soFar = witness.ofEverything(true);
        var at = new Situation(new JudgedRun(soFar, permits), soFar.last(), last, topic -> true);
        Optional<Act.Deed> deed = Act.all().stream()
                .filter(act -> act.name().equals(insertion.act()))
                .flatMap(act -> act.deeds().apply(at))
                .filter(one -> one.words().equals(insertion.words()))
                .findFirst();
        if (deed.isPresent()) {
            begun = true;
            try {
                deed.get().steps().forEach(step -> step.real().accept(new Hands(bench)));
            } catch (RuntimeException e) {
                failure = new IllegalStateException("Could not " + insertion + ": " + e, e);
            }
        }
    }
}
