package org.partitionlab.cluster;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * The links between a cluster's nodes and its clients, which can be cut, delayed and healed. Brokers and controllers
 * are named by their ids.
 *
 * <p>A cut is silent: nothing is closed or refused, so each side learns of it only by its own time-outs. Healing
 * delivers what was held. Each call returns once its fault is in place, and does not wait for Kafka to notice.
 */
public final class Network {
    private static final Duration LONGEST_DELAY = Duration.ofMinutes(10);

    private final Supplier<Nodes> nodes;
    private final boolean encrypted;

    Network(Supplier<Nodes> nodes, boolean encrypted) {
        this.nodes = nodes;
        this.encrypted = encrypted;
    }

    /** Whether the cluster was started with a network. Without one, no fault can be set or healed. */
    public boolean canFail() {
        return nodes.get().wires().canFail();
    }

    /** Cuts a node off from all other nodes. Its clients still reach it. */
    public void isolate(int node) {
        nodes.get().node(node);
        change(faults -> faults.add(new Fault.Isolated(node)));
    }

    /** Cuts the link between two nodes, both ways. */
    public void cut(int one, int other) {
        requireLink(one, other);
        change(faults -> faults.add(new Fault.Cut(Math.min(one, other), Math.max(one, other))));
    }

    /** Holds all that one node sends to another, requests and replies alike. The other direction stays open. */
    public void cutOneWay(int from, int to) {
        requireLink(from, to);
        change(faults -> faults.add(new Fault.CutOneWay(from, to)));
    }

    /** Cuts a broker off from all clients, the terminal's tools too. Other nodes still reach it. */
    public void cutFromClients(int broker) {
        nodes.get().broker(broker);
        change(faults -> faults.add(new Fault.CutFromClients(broker)));
    }

    /** Delays the bytes between two nodes by this much in each direction, in place of any earlier delay. */
    public void delay(int one, int other, Duration time) {
        requireLink(one, other);
        if (time.toMillis() < 1 || time.compareTo(LONGEST_DELAY) > 0) {
            throw new IllegalArgumentException("A delay is from 1 ms to 10 minutes, not " + time.toMillis() + " ms.");
        }
        change(faults -> {
            faults.removeIf(
                    fault -> fault instanceof Fault.Delay slow && Faults.joins(slow.one(), slow.other(), one, other));
            faults.add(new Fault.Delay(Math.min(one, other), Math.max(one, other), time));
        });
    }

    /**
     * Loses the broker's next so many replies to Produce requests, in place of any earlier count. The broker has
     * handled each request, and the client sees its connection close.
     *
     * @throws LabClusterException on a cluster with TLS
     */
    public void loseReplies(int broker, int count) {
        loseReplies(broker, count, Fault.Request.PRODUCE);
    }

    /** The same, for the replies to another kind of request. */
    public void loseReplies(int broker, int count, Fault.Request request) {
        nodes.get().broker(broker);
        if (encrypted) {
            throw new LabClusterException(
                    "Replies cannot be lost under TLS: the lab cannot read which of them answer a Produce request.");
        }
        if (count < 1) {
            throw new IllegalArgumentException("The number of replies to lose is at least 1, not " + count + ".");
        }
        change(faults -> {
            faults.removeIf(fault ->
                    fault instanceof Fault.LostReplies lost && lost.broker() == broker && lost.request() == request);
            faults.add(new Fault.LostReplies(broker, count, request));
        });
    }

    /** Ends every cut and delay between two nodes. One that was isolated stays cut off from each of the rest. */
    public void heal(int one, int other) {
        requireLink(one, other);
        List<Integer> rest = nodes.get().ids().stream()
                .filter(id -> id != one && id != other)
                .toList();
        change(faults -> {
            for (int node : List.of(one, other)) {
                if (faults.remove(new Fault.Isolated(node))) {
                    rest.forEach(id -> faults.add(new Fault.Cut(Math.min(node, id), Math.max(node, id))));
                }
            }
            faults.removeIf(fault -> (fault instanceof Fault.Cut cut
                            && Faults.joins(cut.one(), cut.other(), one, other))
                    || (fault instanceof Fault.CutOneWay way && Faults.joins(way.from(), way.to(), one, other))
                    || (fault instanceof Fault.Delay slow && Faults.joins(slow.one(), slow.other(), one, other)));
        });
    }

    /** Lets clients reach the broker again, and loses no more of its replies. */
    public void healClients(int broker) {
        nodes.get().broker(broker);
        change(faults -> faults.removeIf(fault -> fault.equals(new Fault.CutFromClients(broker))
                || (fault instanceof Fault.LostReplies lost && lost.broker() == broker)));
    }

    /** Ends every fault. {@link LabCluster#awaitInSync()} then waits until the brokers have caught up. */
    public void heal() {
        change(List::clear);
    }

    /** The faults that are on, oldest first. */
    public List<Fault> faults() {
        return nodes.get().wires().faults().present();
    }

    /** Produce requests to one broker with one value of {@code acks}, which is -1 for all. */
    public record Writes(int broker, int acks) {}

    /** How many Produce requests clients have sent so far. Those under TLS cannot be counted. */
    public Map<Writes, Long> produceRequests() {
        return nodes.get().wires().faults().produceRequests();
    }

    /** The running brokers, less those that a fault keeps from clients or the active controller, if that leaves any. */
    public List<Integer> brokersInTouch() {
        return nodes.get().reach().inTouch().stream().sorted().toList();
    }

    private void requireLink(int one, int other) {
        nodes.get().node(one);
        nodes.get().node(other);
        if (one == other) {
            throw new IllegalArgumentException("A link joins two nodes, and both are " + one + ".");
        }
    }

    private void change(Consumer<List<Fault>> how) {
        if (!canFail()) {
            throw new LabClusterException("This cluster's network cannot fail. Ask for one with network() on the"
                    + " builder, or network = true on @EmbeddedCluster.");
        }
        nodes.get().wires().change(how);
    }
}
