package org.partitionlab.planner.internal.check;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.partitionlab.layout.Broker;
import org.partitionlab.layout.Partition;
import org.partitionlab.planner.internal.model.ClusterState;
import org.partitionlab.planner.internal.model.Finding;
import org.partitionlab.planner.internal.model.Move;
import org.partitionlab.planner.internal.model.Plan;
import org.partitionlab.support.internal.Phrases;

/** The faults of a move that can be told without solving anything. Every reason to refuse a move is among them. */
public final class PlanCheck {
    private final Move move;
    private final List<Finding> findings = new ArrayList<>();

    private PlanCheck(Move move) {
        this.move = move;
    }

    /** Checks one move, against a state if there is one. {@code brokers} are those that the user says exist, if any. */
    public static List<Finding> of(Move move, @Nullable ClusterState state, List<Integer> brokers, RackRule racks) {
        PlanCheck check = new PlanCheck(move);
        check.checkBrokers(state, brokers);
        if (racks.needlessClash(move.replicas())) {
            check.warning(
                    "rack clash: brokers " + move.replicas() + " are in racks " + racks.racksOf(move.replicas()) + ".");
        }
        if (state != null) {
            check.checkChange(state);
        }
        return check.findings;
    }

    /** Checks one move against a running cluster. */
    public static List<Finding> of(Move move, ClusterState state) {
        return of(move, state, List.of(), new RackRule(state.racks(), state));
    }

    /** The first reason why the move must not be made now. */
    public static Optional<String> obstacle(Move move, ClusterState state) {
        return of(move, state).stream()
                .filter(Finding::fatal)
                .map(Finding::message)
                .findFirst();
    }

    private void error(String message) {
        findings.add(Finding.error(move.name(), message));
    }

    private void warning(String message) {
        findings.add(Finding.warning(move.name(), message));
    }

    private void checkBrokers(@Nullable ClusterState state, List<Integer> brokers) {
        for (int id : move.replicas()) {
            Optional<Broker> broker = state == null ? Optional.empty() : state.broker(id);
            if (broker.filter(known -> !known.live()).isPresent()) {
                error("broker " + id + " is down.");
            } else if (state != null && state.facts().cordoned().contains(id)) {
                error("broker " + id + " is cordoned, and Kafka refuses any list that names it.");
            } else if (broker.isEmpty()
                    && state != null
                    && (state.live() || (state.knowsBrokers() && brokers.isEmpty()))) {
                error("broker " + id + " is unknown: it is not in the cluster, or it is down.");
            } else if (broker.isEmpty() && !brokers.isEmpty() && !brokers.contains(id)) {
                error("broker " + id + " is unknown: it is not in --brokers.");
            }
        }
    }

    private void checkChange(ClusterState state) {
        Partition was = state.find(move).orElse(null);
        if (state.facts().hidden().containsKey(move.topic())) {
            error("its topic cannot be described. The login needs Describe on it.");
            return;
        }
        if (was == null) {
            error("unknown partition: "
                    + (state.layout().find(move.topic(), 0).isEmpty()
                            ? "there is no topic " + move.topic() + "."
                            : "the topic has fewer partitions than that."));
            return;
        }
        int from = LoweredFactors.factorOf(was);
        int to = move.replicas().size();
        int minimum = state.minInSync(move.topic());
        if (to < from && to < minimum) {
            error("the factor falls from " + from + " to " + to + ", below min.insync.replicas=" + minimum + ".");
        } else if (to < from && state.live() && !state.knowsSettings(move.topic())) {
            error("the factor falls from " + from + " to " + to + ", and min.insync.replicas cannot be read.");
        } else if (to < from && !was.moving() && MinInSync.isBrokenBy(move, was, state)) {
            tooFewInSync(was, state);
        } else if (to > from) {
            warning("the replication factor changes from " + from + " to " + to + ".");
        }
        if (from < minimum && !was.replicas().containsAll(move.replicas())) {
            warning("its factor is below min.insync.replicas, so writes with acks=all fail while it is being copied.");
        }
        if (was.moving() && !was.target().equals(move.replicas())) {
            warning("it is already being reassigned, to " + was.target() + ".");
        }
        if (was.leader() == Partition.NO_LEADER) {
            if (!Set.copyOf(was.replicas()).equals(Set.copyOf(move.replicas()))) {
                error("it has no leader to copy from.");
            }
        } else if (was.replicas().containsAll(move.replicas()) && Collections.disjoint(was.isr(), move.replicas())) {
            warning("it keeps only replicas that are out of sync, so the move waits for them to catch up.");
        } else if (!was.moving() && !was.replicas().equals(move.replicas())) {
            checkLagging(was);
        }
    }

    private void tooFewInSync(Partition was, ClusterState state) {
        String leaves = "it drops a replica that is in sync and keeps one that is not, which leaves "
                + MinInSync.afterwards(move, was) + " in sync";
        if (state.knowsSettings(move.topic())) {
            error(leaves + ", below min.insync.replicas=" + state.minInSync(move.topic())
                    + ". KRaft before 3.8 ends that move at once, and writes with acks=all then fail.");
        } else {
            warning(leaves + ". The state does not show whether min.insync.replicas allows that.");
        }
    }

    /**
     * With ZooKeeper, and from 3.8 to 4.2, a move ends once its whole new list is in sync. From 4.3 on that holds only
     * if it lowers the factor. KRaft before 3.8 never waits for a replica that stays.
     */
    private void checkLagging(Partition was) {
        List<Integer> lagging = move.replicas().stream()
                .filter(id -> was.replicas().contains(id) && !was.isr().contains(id))
                .toList();
        List<String> effects = new ArrayList<>();
        if (move.replicas().size() < was.replicas().size()) {
            effects.add("The move stalls until that has caught up, except on KRaft before 3.8, which ends it without.");
        } else if (!was.replicas().containsAll(move.replicas())) {
            effects.add("On Kafka 3.8 to 4.2, and with ZooKeeper, the move stalls until that has caught up."
                    + " A throttle slows that down.");
        }
        if (lagging.contains(move.replicas().get(0)) && Plan.needsElection(move, was)) {
            effects.add("Its election fails until that has caught up.");
        }
        if (!lagging.isEmpty() && !effects.isEmpty()) {
            warning("it keeps a replica that is not in sync, on broker " + Phrases.some(lagging) + ". "
                    + String.join(" ", effects));
        }
    }
}
