package org.partitionlab.cluster;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.partitionlab.cluster.internal.bridge.RunningNode;
import org.partitionlab.support.internal.Phrases;

/** The controllers of one cluster: which is active, whether a majority is left, and what they have committed. */
final class Quorum {
    private final List<Node> members;

    private final CircumstanceLog circumstances;

    private @Nullable Committed known;

    /** A controller whose log holds all committed records, up to and including this offset. */
    record Committed(Node controller, long offset) {}

    Quorum(List<Node> members, CircumstanceLog circumstances) {
        this.members = members;
        this.circumstances = circumstances;
    }

    List<Node> members() {
        return members;
    }

    Node member(int id) {
        return members.stream()
                .filter(node -> node.id() == id)
                .findFirst()
                .orElseThrow(() -> new LabClusterException(
                        "There is no controller " + id + ". The controllers are " + ids() + "."));
    }

    /** Whether some controller can be active, now or after an election. */
    boolean hasMajority() {
        return now().hasQuorum(ids());
    }

    boolean reachesMajority(Node controller) {
        return now().reachesMajority(controller.id(), ids());
    }

    List<Integer> ids() {
        return members.stream().map(Node::id).toList();
    }

    /** In a dynamic quorum, a controller with a new disk only observes, until somebody adds it. */
    void observesOnly(Node controller) {
        circumstances.observes(controller.id(), true);
    }

    /** Nobody tells the lab when a controller is given a vote, or when Kafka halts one. */
    Circumstances now() {
        for (int id : circumstances.now().observers()) {
            if (member(id)
                    .ask(RunningNode::raftView)
                    .filter(RunningNode.RaftView::votes)
                    .isPresent()) {
                circumstances.observes(id, false);
            }
        }
        Circumstances known = circumstances.now();
        Set<Integer> stopped = members.stream()
                .filter(node -> node.running().isEmpty())
                .map(Node::id)
                .collect(Collectors.toSet());
        return new Circumstances(known.time(), known.faults(), stopped, known.observers());
    }

    /** {@code what} completes the sentence "Cannot ...". */
    LabClusterException lacking(String what) {
        long running =
                members.stream().filter(node -> node.running().isPresent()).count();
        int needed = members.size() / 2 + 1;
        return new LabClusterException("Cannot " + what + ": there is no quorum. "
                + (running >= needed
                        ? "The network keeps " + needed + " of the " + members.size()
                                + " controllers from reaching each other. Heal it first."
                        : running + " of " + Phrases.count(members.size(), "controller", "controllers")
                                + (running == 1 ? " is" : " are") + " running, and it takes " + needed
                                + ". Start one first."));
    }

    /** The leader of the latest epoch. One that is cut off may still take itself for the leader, and does not count. */
    Optional<Node> active() {
        if (members.size() == 1) {
            return members.stream().filter(node -> node.process().isPresent()).findFirst();
        }
        Map<Node, RunningNode.RaftView> views = new HashMap<>();
        members.stream()
                .filter(this::reachesMajority)
                .forEach(node -> node.ask(RunningNode::raftView).ifPresent(view -> views.put(node, view)));
        long latest = views.values().stream()
                .mapToLong(RunningNode.RaftView::epoch)
                .max()
                .orElse(0);
        return views.entrySet().stream()
                .filter(view -> view.getValue().leads() && view.getValue().epoch() == latest)
                .map(Map.Entry::getKey)
                .findFirst();
    }

    /** Waits for an election to end. Empty if there is no majority. {@code check} may throw to end the wait. */
    Optional<Node> awaitActive(Runnable check) {
        Optional<Node> atOnce = active();
        if (atOnce.isPresent()) {
            return atOnce;
        }
        AtomicReference<Optional<Node>> found = new AtomicReference<>(Optional.empty());
        Waits.untilNone("no controller is active among", () -> {
            check.run();
            found.set(active());
            return requireNonNull(found.get()).isPresent() || !hasMajority() ? List.of() : members;
        });
        return requireNonNull(found.get());
    }

    /** The most that any controller is known to have committed, also one that has stopped since. */
    synchronized Optional<Committed> committed() {
        for (Node node : members) {
            long offset = node.ask(RunningNode::committedOffset).orElse(-1L);
            if (offset > (known == null ? -1 : known.offset)) {
                known = new Committed(node, offset);
            }
        }
        return Optional.ofNullable(known);
    }

    /** The controller's files are about to go. */
    synchronized void forget(Node controller) {
        known = known != null && known.controller.equals(controller) ? null : known;
    }
}
