package org.partitionlab.cluster;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.partitionlab.cluster.internal.bridge.RunningNode;
import org.partitionlab.cluster.internal.net.Conditions;

/** Which of a cluster's nodes hear the active controller, which brokers a client reaches, and the waits that follow. */
final class Reach {
    private final Quorum quorum;
    private final Faults faults;
    private final Collection<Node> brokers;
    private final Runnable checkHealth;

    /** {@code brokers} is a live view. {@code checkHealth} throws to end a wait. */
    Reach(Quorum quorum, Faults faults, Collection<Node> brokers, Runnable checkHealth) {
        this.quorum = quorum;
        this.faults = faults;
        this.brokers = brokers;
        this.checkHealth = checkHealth;
    }

    /** Waits for an election to end. {@code what} completes the sentence "Cannot ...". */
    Node requireActive(String what) {
        return quorum.awaitActive(checkHealth).orElseThrow(() -> {
            checkHealth.run();
            return quorum.lacking(what);
        });
    }

    void requireHeard(int broker, String what) {
        Node active = requireActive(what);
        if (!faults.linked(broker, active.id())) {
            throw new LabClusterException(
                    "Cannot " + what + ": the network keeps it from " + active + ". Heal that first.");
        }
    }

    /** The running brokers that hear the active controller, once any election has ended. None if there is no quorum. */
    List<Node> hearing() {
        return hearing(running());
    }

    private List<Node> hearing(Stream<Node> nodes) {
        Optional<Node> active = quorum.awaitActive(checkHealth);
        return nodes.filter(node -> active.filter(controller -> faults.linked(node.id(), controller.id()))
                        .isPresent())
                .toList();
    }

    private Stream<Node> running() {
        return brokers.stream().filter(broker -> broker.running().isPresent());
    }

    boolean takesClients(Node broker) {
        return faults.linked(Conditions.CLIENT, broker.id());
    }

    /**
     * The brokers to start a client from: those that run, less any that a client cannot reach or that is out of date,
     * as far as that leaves one.
     */
    Set<Integer> inTouch() {
        List<Node> best = running().toList();
        if (!faults.present().isEmpty()) {
            List<Node> reachable = best.stream().filter(this::takesClients).toList();
            best = Stream.of(hearing(reachable.stream()), reachable)
                    .filter(some -> !some.isEmpty())
                    .findFirst()
                    .orElse(best);
        }
        return best.stream().map(Node::id).collect(Collectors.toSet());
    }

    /**
     * Returns once every running node that hears the active controller has acted on all that was committed so far.
     * With no quorum, nothing can be committed, and it returns at once.
     */
    void awaitMetadata() {
        checkHealth.run();
        if (quorum.awaitActive(checkHealth).isEmpty()) {
            return;
        }
        long committed = quorum.committed().map(Quorum.Committed::offset).orElse(-1L);
        Waits.untilNone("these nodes still lag behind the active controller", () -> {
            checkHealth.run();
            return hearing(Stream.concat(
                    behind(brokers, RunningNode::appliedOffset, committed),
                    behind(quorum.members(), RunningNode::committedOffset, committed)));
        });
    }

    private static Stream<Node> behind(Collection<Node> nodes, Function<RunningNode, Long> offset, long committed) {
        return nodes.stream().filter(node -> node.ask(offset).orElse(committed) < committed);
    }
}
