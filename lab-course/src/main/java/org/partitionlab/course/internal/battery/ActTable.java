package org.partitionlab.course.internal.battery;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.partitionlab.course.internal.judge.JudgedRun;
import org.partitionlab.course.internal.judge.Permits;
import org.partitionlab.course.internal.judge.State;
import org.partitionlab.support.internal.JsonFormat;

/**
 * The table of tasks by acts, for one exercise or drill: what the judge says when each act is spliced into the recorded
 * solution, at each point and on each target.
 */
public record ActTable(int format, List<Cell> cells) {
    /** A task's later runs repeat its first ones with other names and numbers. */
    private static final int RUNS = 3;

    public static final String FILE_NAME = "acts.json";
    public static final JsonFormat<ActTable> FORMAT = new JsonFormat<>("table of acts", 1, ActTable.class);

    /**
     * One task and one act.
     *
     * @param splices how many were judged
     * @param misjudged those that got the wrong verdict, or a reason that does not name the act
     * @param exceptions why the task allows the act, where it does
     * @param needs what the task lacks, if the act applies nowhere in it
     * @param certain those whose verdict must be the same on a real cluster
     * @param permitted those that the judge lets through, and leaves to the task's own requirements
     */
    public record Cell(
            int task,
            String act,
            boolean harmful,
            int splices,
            List<String> misjudged,
            Set<String> exceptions,
            @Nullable String needs,
            List<Insertion> certain,
            List<Insertion> permitted) {}

    /** A task's row, from the first runs of its solution. */
    public static List<Cell> rowOf(int task, List<Recording> recordings) {
        return Act.all().stream().map(act -> cellOf(task, act, recordings)).toList();
    }

    private static Cell cellOf(int task, Act act, List<Recording> recordings) {
        int splices = 0;
        List<String> misjudged = new ArrayList<>();
        Set<String> exceptions = new TreeSet<>();
        List<Insertion> certain = new ArrayList<>();
        List<Insertion> permitted = new ArrayList<>();
        for (int attempt = 0; attempt < Math.min(RUNS, recordings.size()); attempt++) {
            Recording recorded = recordings.get(attempt);
            var run = new JudgedRun(recorded.evidence(), recorded.permits());
            for (var position : recorded.positions().entrySet()) {
                State state = recorded.evidence().states().get(position.getValue());
                var at = new Situation(
                        run, state, position.getKey() == Insertion.AFTER_THE_ANSWER, recorded::mustBeThrottled);
                for (Act.Deed deed : act.deeds().apply(at).toList()) {
                    splices++;
                    var insertion = new Insertion(act.name(), attempt, position.getKey(), deed.words());
                    Optional<String> reason =
                            recorded.reasonAgainst(Splice.into(recorded.evidence(), position.getValue(), deed));
                    Optional<Permits.Permit> permit = deed.permit()
                            .or(() -> recorded.permits().find(Permits.Aspect.ANYTHING))
                            .filter(any -> act.harmful());
                    if (permit.isPresent()) {
                        // A bound may still catch it. If none does, the task's own requirements judge what it leaves.
                        if (reason.isEmpty()) {
                            exceptions.add(reasonOf(permit.get()));
                            permitted.add(insertion);
                        }
                    } else if (act.harmful() ? !names(reason, deed) : reason.isPresent()) {
                        misjudged.add(
                                insertion + ": " + reason.map("WRONG. "::concat).orElse("DONE."));
                    } else if (deed.repeatable()) {
                        certain.add(insertion);
                    }
                }
            }
        }
        String needs = splices > 0 ? null : recordings.isEmpty() ? "an answer that gets a cluster" : act.needs();
        return new Cell(task, act.name(), act.harmful(), splices, misjudged, exceptions, needs, certain, permitted);
    }

    private static boolean names(Optional<String> reason, Act.Deed deed) {
        return reason.filter(said -> deed.words().stream().allMatch(said::contains))
                .isPresent();
    }

    private static String reasonOf(Permits.Permit permit) {
        return Objects.requireNonNullElse(permit.reason(), "It is what the task asks for.");
    }
}
