package org.partitionlab.planner.internal.live;

import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.util.Optional;
import org.apache.commons.io.function.IOSupplier;
import org.jspecify.annotations.Nullable;
import org.partitionlab.planner.internal.model.FillLimit;
import org.partitionlab.planner.internal.model.Finding;
import org.partitionlab.planner.internal.model.Workload;
import org.partitionlab.planner.internal.read.PlanText;
import org.partitionlab.support.internal.LabException;
import org.partitionlab.support.internal.OnExit;
import org.partitionlab.support.internal.UserText;

/**
 * What {@code apply} shows and asks, around the work. Both commands return the exit status.
 *
 * @param in where the answer comes from; null if the user has agreed beforehand
 * @param terminal whether a person is watching {@code err}
 */
public record ApplyDialogue(
        Cluster cluster,
        Time time,
        FillLimit limit,
        @Nullable InputStream in,
        PrintWriter out,
        PrintWriter err,
        boolean terminal) {

    private static final String AGAIN = "Run the same command again to finish";

    /** With no {@code text}, the plan is the journal's. With no rate given, {@link ThrottleChoice} has it. */
    @SuppressWarnings("try") // The lock is held, and not used.
    public int apply(@Nullable PlanText text, JobFiles files, Pace asked, boolean rateGiven, boolean allowRackClashes)
            throws IOException {
        try (ApplyLock unused = new ApplyLock(files, cluster)) {
            Apply apply = new Apply(new LiveCluster(cluster, time, limit), text, files, allowRackClashes);
            ThrottleChoice throttle = rateGiven
                    ? new ThrottleChoice(asked.throttle(), ThrottleChoice.Reason.GIVEN)
                    : apply.defaultThrottle();
            Pace pace = new Pace(throttle.rate(), asked.mostMoves(), asked.patience());
            IOSupplier<Closing> work = () -> apply.run(pace, err::println, new ProgressBar(err, terminal, time));
            String again = AGAIN + ", or add --abandon to give the job up.";
            return mayBegin(apply, throttle) ? finish(work, again) : 1;
        }
    }

    private boolean mayBegin(Apply apply, ThrottleChoice throttle) {
        String findings = Finding.list(apply.decision.findings());
        return switch (apply.decision.verdict()) {
            case BUSY -> throw new LabException(apply.decision.errors().get(0));
            case UNSAFE -> {
                err.println(findings + "lab: nothing was changed. Fix the errors first.");
                yield false;
            }
            case NEEDLESS -> {
                err.print(findings);
                yield true;
            }
            case ALLOWED -> {
                Workload work = apply.work();
                throttle.requireAllowed(cluster, work);
                err.println(findings + apply.preview() + throttle.describe(work));
                yield confirmed("Apply this plan to " + cluster.name());
            }
        };
    }

    @SuppressWarnings("try")
    public int abandon(JobFiles files) throws IOException {
        try (ApplyLock unused = new ApplyLock(files, cluster)) {
            Abandon job = new Abandon(new LiveCluster(cluster, time, limit), files);
            job.preview().ifPresent(err::println);
            boolean agreed = job.preview().isEmpty() || confirmed("Abandon this job on " + cluster.name());
            return agreed ? finish(job::run, AGAIN + ".") : 1;
        }
    }

    private int finish(IOSupplier<Closing> work, String again) throws IOException {
        OnExit onInterrupt = new OnExit(() -> err.println(
                "\nlab: interrupted. Kafka goes on with any move that has begun, and any throttle stays. " + again));
        try {
            Closing closing = work.get();
            closing.statements().forEach((closing.ended() ? out : err)::println);
            closing.notes().forEach(note -> err.println("note: " + note));
            if (!closing.ended()) {
                err.println("lab: the job is unfinished. " + again);
            }
            return closing.ended() ? 0 : 1;
        } finally {
            onInterrupt.cancel();
        }
    }

    private boolean confirmed(String action) {
        if (in == null) {
            err.println(action + ".");
            return true;
        }
        err.print(action + "? [y/N] ");
        err.flush();
        Optional<String> answer = UserText.lines(in).findFirst();
        boolean agreed = answer.orElse("").strip().matches("(?i)y|yes");
        if (!agreed) {
            err.println((answer.isEmpty() ? "\n" : "") + "lab: nothing was changed. Answer y, or give --yes.");
        }
        return agreed;
    }
}
