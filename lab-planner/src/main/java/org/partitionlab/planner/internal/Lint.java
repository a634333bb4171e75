package org.partitionlab.planner.internal;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.partitionlab.layout.Broker;
import org.partitionlab.layout.Layout;
import org.partitionlab.layout.Partition;
import org.partitionlab.planner.internal.read.PlanText;
import org.partitionlab.planner.internal.solve.LeaderBalancer;
import org.partitionlab.planner.internal.solve.Placer;

/**
 * Every fault of a plan at once.
 *
 * @param findings those about the plan as a whole, and then by partition
 * @param cost its copies beside the fewest possible; empty without a state
 */
public record Lint(List<Finding> findings, String cost) {

    /**
     * Checks a plan, against a state if there is one.
     *
     * @param brokers the brokers that exist, where the user says so; else those of a live state, or any
     * @param racks racks that the user gives, in place of the state's
     */
    public static Lint of(PlanText text, @Nullable State state, List<Integer> brokers, Map<Integer, String> racks) {
        List<Finding> findings = new ArrayList<>(text.findings());
        Map<Integer, String> knownRacks = racks.isEmpty() && state != null ? state.racks() : racks;
        for (Move move : text.plan().moves()) {
            checkBrokers(move, state, brokers, findings);
            if (Spread.rackClash(move.replicas(), knownRacks)) {
                findings.add(Finding.warning(
                        move.name(),
                        "rack clash: brokers " + move.replicas() + " are in racks "
                                + move.replicas().stream().map(knownRacks::get).toList() + "."));
            }
            if (state != null) {
                checkChange(move, state, findings);
            }
        }
        String cost = "";
        if (state != null) {
            state.warnings().forEach(warning -> findings.add(Finding.warning("", warning)));
            cost = checkResult(text.plan().changesTo(state.layout()), state, brokers, knownRacks, findings);
        }
        // Padded, so that partition 2 comes before partition 10.
        findings.sort(Comparator.comparing(finding ->
                finding.subject().replaceFirst("\\d+$", "0000000000$0").replaceFirst("0*(\\d{10})$", "$1")));
        return new Lint(findings, cost);
    }

    public boolean fatal() {
        return findings.stream().anyMatch(Finding::fatal);
    }

    public String text() {
        long errors = findings.stream().filter(Finding::fatal).count();
        return findings.stream().map(finding -> finding + "\n").collect(joining()) + (findings.isEmpty() ? "" : "\n")
                + cost + Words.count(errors, "error", "errors") + ", "
                + Words.count(findings.size() - errors, "warning", "warnings") + ".\n";
    }

    private static void checkBrokers(Move move, @Nullable State state, List<Integer> brokers, List<Finding> findings) {
        for (int id : move.replicas()) {
            Optional<Broker> broker = state == null ? Optional.empty() : state.broker(id);
            if (broker.filter(known -> !known.live()).isPresent()) {
                findings.add(Finding.error(move.name(), "broker " + id + " is down."));
            } else if (broker.isEmpty() && state != null && state.live()) {
                findings.add(Finding.error(
                        move.name(), "broker " + id + " is unknown: it is not in the cluster, or it is down."));
            } else if (broker.isEmpty() && !brokers.isEmpty() && !brokers.contains(id)) {
                findings.add(Finding.error(move.name(), "broker " + id + " is unknown: it is not in --brokers."));
            }
        }
    }

    private static void checkChange(Move move, State state, List<Finding> findings) {
        Partition was = state.layout().find(move.topic(), move.partition()).orElse(null);
        if (was == null) {
            findings.add(Finding.error(
                    move.name(),
                    "unknown partition: "
                            + (state.layout().find(move.topic(), 0).isEmpty()
                                    ? "there is no topic " + move.topic() + "."
                                    : "the topic has fewer partitions than that.")));
            return;
        }
        int from = was.replicas().size() - was.adding().size();
        int to = move.replicas().size();
        if (to < from && to < state.minInSync(move.topic())) {
            findings.add(Finding.error(
                    move.name(),
                    "the factor falls from " + from + " to " + to + ", below min.insync.replicas="
                            + state.minInSync(move.topic()) + "."));
        } else if (to != from) {
            findings.add(
                    Finding.warning(move.name(), "the replication factor changes from " + from + " to " + to + "."));
        }
        if (was.moving() && !was.target().equals(move.replicas())) {
            findings.add(Finding.warning(move.name(), "it is already being reassigned, to " + was.target() + "."));
        }
        if (was.leader() == Partition.NO_LEADER && !Set.copyOf(was.replicas()).equals(Set.copyOf(move.replicas()))) {
            findings.add(Finding.error(move.name(), "it has no leader to copy from."));
        } else if (was.leader() != Partition.NO_LEADER
                && was.replicas().containsAll(move.replicas())
                && Collections.disjoint(was.isr(), move.replicas())) {
            findings.add(Finding.warning(
                    move.name(),
                    "it keeps only replicas that are out of sync, so the move waits for them to catch up."));
        }
    }

    private static String checkResult(
            Plan plan, State state, List<Integer> given, Map<Integer, String> racks, List<Finding> findings) {
        if (plan.moves().isEmpty()) {
            return "The plan changes nothing: 0 copies.\n";
        }
        // A plan for the whole cluster leaves out the topics that need no change, but its totals count them.
        Layout whole = state.layout();
        Optional<Plan> bestForAll = Optional.of(best(plan, whole, racks))
                .filter(best -> skew(best, whole).equals(skew(plan, whole)));
        Layout before =
                bestForAll.isPresent() ? whole : whole.only(plan.topics().toArray(String[]::new));
        Plan best = bestForAll.orElseGet(() -> best(plan, before, racks));
        Layout after = plan.appliedTo(before);
        List<Integer> used = usedIn(after);
        List<Integer> unseen = used.stream()
                .filter(id ->
                        !state.live() && given.isEmpty() && state.broker(id).isEmpty())
                .toList();
        if (!unseen.isEmpty()) {
            findings.add(Finding.warning(
                    "",
                    "These brokers are unknown to the state, which shows no empty broker: " + Words.some(unseen)
                            + ". Name those that exist with --brokers."));
        }
        Optional<String> skew = Spread.skew(after, used);
        if (skew.isPresent() && !skew.equals(skew(best, before))) {
            findings.add(Finding.warning("", "Skew afterwards: " + skew.get() + "."));
        }
        // Reordering has a purpose when it is as little as even leaders need.
        List<List<Integer>> placed =
                after.partitions().stream().map(Partition::replicas).toList();
        Plan evenLeaders = Planner.planOf(before, LeaderBalancer.reorder(before.partitions(), placed, used));
        if (Summary.leaderChanges(plan, before) > Summary.leaderChanges(evenLeaders, before)) {
            for (Move move : plan.moves()) {
                int preferred = before.partition(move.topic(), move.partition()).preferredLeader();
                if (move.replicas().indexOf(preferred) > 0) {
                    findings.add(Finding.warning(
                            move.name(),
                            "needless leader change: broker " + preferred
                                    + " keeps its replica, but is no longer first."));
                }
            }
        }
        return "This plan makes " + Words.count(Summary.copies(plan, before), "copy", "copies") + " and changes "
                + Words.count(Summary.leaderChanges(plan, before), "preferred leader", "preferred leaders")
                + ".\nThe fewest for an even spread over brokers " + Words.some(used) + ": "
                + Words.count(Summary.copies(best, before), "copy", "copies") + ", changing "
                + Words.count(Summary.leaderChanges(best, before), "preferred leader", "preferred leaders") + ".\n";
    }

    /** The optimal plan that gives the same factors, on the brokers that this plan leaves in use. */
    private static Plan best(Plan plan, Layout before, Map<Integer, String> racks) {
        Layout after = plan.appliedTo(before);
        List<Integer> used = usedIn(after);
        Map<Integer, String> usedRacks = new HashMap<>(racks.keySet().containsAll(used) ? racks : Map.of());
        usedRacks.keySet().retainAll(used);
        return Planner.planOf(
                before,
                Placer.place(
                                before.partitions(),
                                used,
                                usedRacks,
                                was -> after.partition(was.topic(), was.number())
                                        .replicas()
                                        .size())
                        .replicas());
    }

    private static Optional<String> skew(Plan plan, Layout before) {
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
