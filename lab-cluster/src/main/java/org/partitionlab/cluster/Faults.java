package org.partitionlab.cluster;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import org.partitionlab.cluster.internal.net.Conditions;

/** The faults that are on, and what they mean for two nodes. */
final class Faults implements Conditions {

    /** Kafka's Raft client gives a request 2 s, of which a fetch waits half a second at the leader. */
    private static final Duration TOO_SLOW = Duration.ofMillis(700);

    private final CircumstanceLog log;
    private final Map<Network.Writes, Long> produceRequests = new ConcurrentHashMap<>();
    private volatile List<Fault> present = List.of();
    private volatile Set<Integer> closedToTheLab = Set.of();
    private volatile @Nullable String failure;

    Faults(CircumstanceLog log) {
        this.log = log;
    }

    List<Fault> present() {
        return present;
    }

    synchronized void change(Consumer<List<Fault>> how) {
        List<Fault> next = new ArrayList<>(present);
        how.accept(next);
        List<Fault> distinct = next.stream().distinct().toList();
        if (!distinct.equals(present)) {
            present = distinct;
            log.faults(distinct);
        }
    }

    /** Says whether that differs from before. */
    synchronized boolean closeToTheLab(Set<Integer> brokers) {
        boolean differs = !brokers.equals(closedToTheLab);
        closedToTheLab = brokers;
        return differs;
    }

    Optional<String> failure() {
        return Optional.ofNullable(failure);
    }

    /** Whether requests between the two get their replies in time. */
    boolean linked(int one, int other) {
        return linked(present, one, other);
    }

    static boolean linked(List<Fault> faults, int one, int other) {
        return one == other
                || LongStream.of(delay(faults, one, other), delay(faults, other, one))
                        .allMatch(time -> time != CUT && time < TOO_SLOW.toNanos());
    }

    @Override
    public long delay(int from, int to) {
        return delay(present, from, to);
    }

    private static long delay(List<Fault> faults, int from, int to) {
        long delay = 0;
        for (Fault fault : faults) {
            if (cuts(fault, from, to)) {
                return CUT;
            } else if (fault instanceof Fault.Delay slow && joins(slow.one(), slow.other(), from, to)) {
                delay = slow.time().toNanos();
            }
        }
        return delay;
    }

    private static boolean cuts(Fault fault, int from, int to) {
        if (from < 0 || to < 0) {
            return fault.equals(new Fault.CutFromClients(Math.max(from, to)));
        }
        return from != to
                && ((fault instanceof Fault.Isolated isolated && (isolated.node() == from || isolated.node() == to))
                        || (fault instanceof Fault.Cut cut && joins(cut.one(), cut.other(), from, to))
                        || fault.equals(new Fault.CutOneWay(from, to)));
    }

    /** Whether the two pairs are the same, in either order. */
    static boolean joins(int one, int other, int from, int to) {
        return (one == from && other == to) || (one == to && other == from);
    }

    @Override
    public synchronized boolean losesReply(int broker, int apiKey) {
        for (Fault fault : present) {
            if (fault instanceof Fault.LostReplies lost && lost.broker() == broker && lost.request().apiKey == apiKey) {
                change(all -> {
                    all.set(all.indexOf(lost), new Fault.LostReplies(broker, lost.count() - 1, lost.request()));
                    all.remove(new Fault.LostReplies(broker, 0, lost.request()));
                });
                return true;
            }
        }
        return false;
    }

    @Override
    public void produces(int broker, int acks) {
        produceRequests.merge(new Network.Writes(broker, acks), 1L, Long::sum);
    }

    Map<Network.Writes, Long> produceRequests() {
        return Map.copyOf(produceRequests);
    }

    @Override
    public boolean turnsLabAway(int node) {
        return closedToTheLab.contains(node);
    }

    @Override
    public void failed(String what) {
        failure = what;
    }
}
