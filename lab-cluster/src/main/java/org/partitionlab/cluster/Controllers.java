package org.partitionlab.cluster;

import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Supplier;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.QuorumInfo;
import org.apache.kafka.clients.admin.RaftVoterEndpoint;
import org.partitionlab.cluster.internal.node.Port;
import org.partitionlab.cluster.internal.node.Wiring;
import org.partitionlab.layout.Controller;

/**
 * A cluster's controllers, whose ids count up from 1000. One is active for as long as a majority of them run and reach
 * each other. With no majority, brokers go on serving records, but no leader is replaced and no topic is created.
 *
 * <p>Stopping or starting one returns once a controller is active again, or at once if there is no majority.
 */
public final class Controllers {
    private final Supplier<Nodes> nodes;
    private final Supplier<Admin> admin;

    Controllers(Supplier<Nodes> nodes, Supplier<Admin> admin) {
        this.nodes = nodes;
        this.admin = admin;
    }

    /** Every controller's id, running or not, in ascending order. */
    public List<Integer> ids() {
        return quorum().ids();
    }

    /** What each one does now. This waits for no election. */
    public List<Controller> roles() {
        return quorum().now().controllers(ids(), activeNow());
    }

    /** Whether a controller is running. */
    public boolean isRunning(int id) {
        return quorum().member(id).running().isPresent();
    }

    /** One controller's address, as {@code --bootstrap-controller} takes it. */
    public String address(int id) {
        return quorum().member(id).ports().own().address();
    }

    /** The {@code server.properties} that a controller starts with, sorted by key. */
    public Map<String, String> settings(int id) {
        return quorum().member(id).settings();
    }

    /** Whether a majority of the controllers run and reach each other. */
    public boolean hasQuorum() {
        return quorum().hasMajority();
    }

    /** The active controller's id as it is now. Empty during an election, and while there is no quorum. */
    public OptionalInt activeNow() {
        return quorum().active().stream().mapToInt(Node::id).findFirst();
    }

    /**
     * The active controller's id, once any election has ended.
     *
     * @throws LabClusterException if there is no quorum
     */
    public int active() {
        return nodes.get().reach().requireActive("name the active controller").id();
    }

    /** A controller whose metadata log has every committed record, up to and including this offset. */
    public record Committed(int controller, long offset) {}

    /** How far the metadata log is committed. That is known with no quorum too, and with no controller running. */
    public Committed committed() {
        return quorum().committed()
                .map(known -> new Committed(known.controller().id(), known.offset()))
                .orElseGet(() -> new Committed(ids().get(0), -1));
    }

    /** Stops a controller cleanly. If it is active, it resigns first, and another takes over at once. */
    public void stop(int id) {
        nodes.get().stopController(id, true);
    }

    /** Stops a controller without a word to the others, which find out by their own time-out. */
    public void crash(int id) {
        nodes.get().stopController(id, false);
    }

    /** Starts a stopped controller, on the same port and with the same data. */
    public void start(int id) {
        nodes.get().startController(id, false);
    }

    /**
     * Starts a stopped controller on a newly formatted disk, as after the loss of its machine. In a dynamic quorum it
     * then only observes, and its old disk is still listed as a voter. {@link #replace} also mends that.
     *
     * @throws LabClusterException if no other controller runs, from which it could get the metadata
     */
    public void startOnEmptyDisk(int id) {
        if (ids().stream().noneMatch(other -> other != id && isRunning(other))) {
            throw new LabClusterException("Cannot format controller " + id
                    + ": no other controller is running, so the cluster would lose its metadata.");
        }
        nodes.get().startController(id, true);
    }

    /**
     * The controllers that are voters with the disk that they have now, in ascending order.
     *
     * @throws LabClusterException if the quorum is dynamic, and has no majority
     */
    public List<Integer> voters() {
        if (!nodes.get().hasDynamicQuorum()) {
            return ids();
        }
        return Waits.done(
                        "describe the quorum",
                        admin.get().describeMetadataQuorum().quorumInfo())
                .voters()
                .stream()
                .filter(voter -> voter.replicaDirectoryId()
                        .equals(quorum().member(voter.replicaId()).directoryId()))
                .map(QuorumInfo.ReplicaState::replicaId)
                .sorted()
                .toList();
    }

    /**
     * Gives a controller an empty disk, as after the loss of its machine. A voter is an id and a directory, so this
     * stops the controller if it runs, removes the old voter, starts the controller anew, and adds it once it has
     * caught up.
     *
     * @throws LabClusterException unless the quorum is dynamic, the others are a majority, and the network is whole
     */
    public void replace(int id) {
        Nodes all = nodes.get();
        Node controller = quorum().member(id);
        if (!all.hasDynamicQuorum()) {
            throw new LabClusterException("A controller can be replaced only in a dynamic quorum. Ask for one with"
                    + " dynamicQuorum() on the builder, or dynamicQuorum = true on @EmbeddedCluster.");
        }
        if (ids().stream().filter(other -> other != id && isRunning(other)).count() <= ids().size() / 2) {
            throw new LabClusterException("Cannot replace controller " + id + ": there is no quorum without it.");
        }
        if (!all.wires().faults().present().isEmpty()) {
            throw new LabClusterException(
                    "Cannot replace controller " + id + " while the network has a fault. Heal it first.");
        }
        if (isRunning(id)) {
            stop(id);
        }
        Waits.done(
                "remove the voter " + id,
                admin.get().removeRaftVoter(id, controller.directoryId()).all());
        startOnEmptyDisk(id);
        Port port = controller.ports().own();
        Set<RaftVoterEndpoint> endpoints =
                Set.of(new RaftVoterEndpoint(Wiring.CONTROLLER_LISTENER, Port.HOST, port.number()));
        Waits.done(
                "add the voter " + id,
                admin.get()
                        .addRaftVoter(id, controller.directoryId(), endpoints)
                        .all());
        all.awaitMetadata();
    }

    private Quorum quorum() {
        return nodes.get().quorum();
    }
}
