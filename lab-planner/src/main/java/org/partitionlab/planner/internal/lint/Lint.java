package org.partitionlab.planner.internal.lint;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;
import org.partitionlab.layout.Layout;
import org.partitionlab.layout.Partition;
import org.partitionlab.planner.internal.check.HealthReport;
import org.partitionlab.planner.internal.check.LogDirCheck;
import org.partitionlab.planner.internal.check.LoweredFactors;
import org.partitionlab.planner.internal.check.PlanCheck;
import org.partitionlab.planner.internal.check.RackRule;
import org.partitionlab.planner.internal.check.StorageCheck;
import org.partitionlab.planner.internal.check.Unchecked;
import org.partitionlab.planner.internal.model.Band;
import org.partitionlab.planner.internal.model.ClusterState;
import org.partitionlab.planner.internal.model.Finding;
import org.partitionlab.planner.internal.model.Move;
import org.partitionlab.planner.internal.model.Plan;
import org.partitionlab.planner.internal.model.PlanSummary;
import org.partitionlab.planner.internal.model.Spread;
import org.partitionlab.planner.internal.model.Storage;
import org.partitionlab.planner.internal.model.Usage;
import org.partitionlab.planner.internal.model.UsageTable;
import org.partitionlab.planner.internal.model.Workload;
import org.partitionlab.planner.internal.read.PlanText;
import org.partitionlab.planner.internal.solve.LeaderBalancer;
import org.partitionlab.planner.internal.solve.Placer;
import org.partitionlab.planner.internal.solve.PlanRequest.Leaders;
import org.partitionlab.planner.internal.solve.Planner;
import org.partitionlab.support.internal.LabException;
import org.partitionlab.support.internal.Phrases;

/**
 * Every fault of a plan at once.
 *
 * @param findings errors and warnings
 * @param cost what it does to the disks, and its copies beside the fewest possible; empty without a state
 * @param unchecked what the state does not show; empty without a state
 */
public record Lint(List<Finding> findings, String cost, String unchecked) {

    /** So many partitions take the solver a fraction of a second. */
    private static final int ALWAYS_SOLVED = 5000;

    /**
     * Checks a plan, against a state if there is one.
     *
     * @param brokers the brokers that exist, where the user says so; else those of a live state, or any
     * @param racks racks that the user gives, in place of the state's
     */
    public static Lint of(
            PlanText text, @Nullable ClusterState state, List<Integer> brokers, Map<Integer, String> racks) {
        Map<Integer, String> knownRacks = racks.isEmpty() && state != null ? state.racks() : racks;
        RackRule rule = new RackRule(knownRacks, state);
        List<Finding> findings = new ArrayList<>(text.findings());
        findings.addAll(LogDirCheck.forLint(text.plan(), state));
        rule.aboutRackless(text.plan().moves().stream().flatMap(move -> move.replicas().stream()))
                .ifPresent(rackless -> findings.add(Finding.warning("", rackless)));
        text.plan().moves().forEach(move -> findings.addAll(PlanCheck.of(move, state, brokers, rule)));
        if (state == null) {
            return new Lint(Finding.sorted(findings), "", "");
        }
        Layout now = state.layout();
        findings.addAll(0, Finding.warnings(LoweredFactors.of(text.plan(), now)));
        findings.addAll(Finding.warnings(state.warnings()));
        Workload work = Workload.of(text.plan(), state);
        findings.addAll(StorageCheck.of(work, state));
        findings.addAll(Finding.warnings(StorageCheck.forKafkasTool(work, state)));
        findings.addAll(Finding.warnings(StorageCheck.unknownSizes(state)));
        findings.addAll(Finding.warnings(
                StorageCheck.unusedCapacities(state, usedIn(text.plan().appliedTo(now)))));
        Plan changes = text.plan().changesTo(now);
        String cost = "";
        if (!changes.moves().isEmpty()) {
            HealthReport.unevenFactors(changes.appliedTo(topicsOf(changes, now)))
                    .ifPresent(uneven -> findings.add(Finding.warning("", "Afterwards: " + uneven)));
            try {
                cost = checkResult(changes, state, brokers, knownRacks, findings);
            } catch (LabException tooLarge) {
                cost = "This plan makes " + PlanSummary.copiesInWords(changes, now)
                        + ". Its topics are too large to find the fewest.\n";
            }
        } else if (findings.stream().noneMatch(Finding::fatal)) {
            boolean idle = text.plan().elections(now).isEmpty()
                    && text.plan().disks().stream().allMatch(state.storage()::fulfils);
            cost = idle ? "The plan changes nothing: 0 copies.\n" : "The plan changes no replica list.\n";
        }
        rule.objectionTo(changes, now).ifPresent(objection -> findings.add(Finding.warning("", objection)));
        String unchecked =
                Unchecked.in(state.withLayout(topicsOf(text.plan(), now)), !knownRacks.isEmpty(), !brokers.isEmpty());
        String bytes = state.storage().known() ? UsageTable.of(state, work) + UsageTable.largestPartitions(state) : "";
        return new Lint(
                Finding.sorted(findings),
                bytes + cost + PlanSummary.betweenDisks(work) + PlanSummary.elections(text.plan(), now),
                unchecked);
    }

    private static Layout topicsOf(Plan plan, Layout layout) {
        return layout.only(plan.topics().toArray(String[]::new));
    }

    public boolean fatal() {
        return findings.stream().anyMatch(Finding::fatal);
    }

    public String text() {
        long errors = findings.stream().filter(Finding::fatal).count();
        return Finding.list(findings)
                + cost + unchecked + Phrases.count(errors, "error", "errors") + ", "
                + Phrases.count(findings.size() - errors, "warning", "warnings") + ".\n";
    }

    private static String checkResult(
            Plan plan, ClusterState state, List<Integer> given, Map<Integer, String> racks, List<Finding> findings) {
        // A plan for the whole cluster leaves out the topics that need no change, but its totals count them.
        Layout whole = state.layout();
        Layout planned = topicsOf(plan, whole);
        // The work must grow with the plan, and not with the cluster.
        Optional<Plan> bestForAll = Optional.of(whole)
                .filter(all -> all.partitions().size()
                        <= Math.max(ALWAYS_SOLVED, 4 * planned.partitions().size()))
                .map(all -> best(plan, state, all, racks))
                .filter(best -> skew(best, whole).equals(skew(plan, whole)));
        Layout before = bestForAll.isPresent() ? whole : planned;
        Plan best = bestForAll.orElseGet(() -> best(plan, state, before, racks));
        Layout after = plan.appliedTo(before);
        List<Integer> used = usedIn(after);
        String whose = before.partitions().size() < whole.partitions().size() ? " of the plan's topics" : "";
        List<Integer> unseen =
                used.stream().filter(id -> state.broker(id).isEmpty()).toList();
        if (!unseen.isEmpty() && !state.knowsBrokers() && given.isEmpty()) {
            String unknown = "These brokers are unknown to the state, which shows no empty broker: ";
            findings.add(
                    Finding.warning("", unknown + Phrases.some(unseen) + ". Name those that exist with --brokers."));
        }
        Optional<Spread.Skew> skew = Spread.skew(after, used);
        Storage storage = state.storage();
        Workload work = Workload.of(plan, state);
        Usage usage = Usage.of(state).after(work);
        Layout wholeAfter = plan.appliedTo(whole);
        // A plan by bytes gives up a little of the counts on purpose.
        boolean byBytes = work.bytes() > 0
                && Band.ofBrokers(storage, used, usage, Band.DEFAULT_TOLERANCE)
                        .withDrift()
                        .outside(usage::onBroker)
                        .isEmpty()
                && Spread.beyondAPlanByBytes(wholeAfter, used).isEmpty();
        StorageCheck.unevenBytes(storage, usage, usedIn(wholeAfter), Band.DEFAULT_TOLERANCE)
                .ifPresent(uneven -> findings.add(Finding.warning("", "Uneven bytes afterwards: " + uneven + ".")));
        if (skew.isPresent() && !byBytes && !skew.equals(skew(best, before))) {
            findings.add(Finding.warning("", "Skew" + whose + " afterwards: " + skew.get() + "."));
        }
        // Reordering has a purpose when it is as little as even leaders need.
        List<List<Integer>> placed =
                after.partitions().stream().map(Partition::replicas).toList();
        var balanced = LeaderBalancer.reorder(before.partitions(), placed, used, Map.of());
        Plan evenLeaders = Planner.planOf(before, balanced, Leaders.KEEP);
        if (PlanSummary.leaderChanges(plan, before) > PlanSummary.leaderChanges(evenLeaders, before)) {
            for (Move move : plan.moves()) {
                int preferred = before.partition(move.topic(), move.partition()).preferredLeader();
                if (move.replicas().indexOf(preferred) > 0) {
                    String change = "broker " + preferred + " keeps its replica, but is no longer first.";
                    findings.add(Finding.warning(move.name(), "needless leader change: " + change));
                }
            }
        }
        return "This plan makes " + PlanSummary.copiesInWords(plan, before)
                + (storage.known() ? " (" + PlanSummary.size(work) + ")" : "") + " and changes "
                + PlanSummary.leadersInWords(plan, before) + ".\nThe fewest for an even spread" + whose
                + " over brokers " + Phrases.some(used) + ": " + PlanSummary.copiesInWords(best, before)
                + ", changing " + PlanSummary.leadersInWords(best, before) + ".\n";
    }

    /** The optimal plan that gives the same factors, on the brokers that this plan leaves in use. */
    private static Plan best(Plan plan, ClusterState state, Layout before, Map<Integer, String> racks) {
        Layout after = plan.appliedTo(before);
        List<Integer> used = usedIn(after);
        Map<Integer, String> usedRacks = new HashMap<>(racks.keySet().containsAll(used) ? racks : Map.of());
        usedRacks.keySet().retainAll(used);
        ToIntFunction<Partition> factor =
                was -> after.partition(was.topic(), was.number()).replicas().size();
        Placer.Placement best =
                Placer.place(state.withStorage(Storage.NONE), before.partitions(), used, usedRacks, factor);
        return Planner.planOf(before, best.replicas(), Leaders.KEEP);
    }

    private static Optional<Spread.Skew> skew(Plan plan, Layout before) {
        Layout after = plan.appliedTo(before);
        return Spread.skew(after, usedIn(after));
    }

    private static List<Integer> usedIn(Layout layout) {
        return layout.replicasByBroker().entrySet().stream()
                .filter(held -> held.getValue() > 0)
                .map(Map.Entry::getKey)
                .toList();
    }
}
