package org.partitionlab.rehearsal.internal.survive;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.IntSupplier;
import org.partitionlab.cluster.Fault;
import org.partitionlab.cluster.LabCluster;
import org.partitionlab.layout.Partition;
import org.partitionlab.rehearsal.internal.program.Bench;
import org.partitionlab.rehearsal.internal.program.Strike;
import org.partitionlab.support.internal.Phrases;

/** The faults of the network. The relay shows that each met the program's own requests. */
record NetworkFaults(Bench bench, LabCluster cluster, BrokerFaults brokers) {

    private static final Duration ELECTION = Duration.ofSeconds(60);
    private static final int REPLIES = 2;
    private static final int TRIES = 3;

    /** A producer may turn to another partition in the moment before the cut, and is then aimed at again. */
    Strike isolateLeader() throws InterruptedException {
        Strike strike = isolateOnce();
        for (int tries = 1; tries < TRIES && strike.result() == Strike.Result.MISSED; tries++) {
            brokers.mend();
            bench.awaitRecovery();
            strike = isolateOnce();
        }
        return strike;
    }

    private Strike isolateOnce() throws InterruptedException {
        Partition target = brokers.target();
        int known = cluster.history().size();
        cluster.network().isolate(target.leader());
        long before = weakWritesTo(target.leader());
        // This call turns the lab's own clients away from that broker, so that they find the new leader.
        var unused = cluster.admin().describeCluster();
        boolean replaced = bench.waits()
                .holdsWithin(ELECTION, () -> brokers.successor(target, known).isPresent());
        long writes = weakWritesTo(target.leader()) - before;
        // With acks=all, one request that hangs there is all that can happen.
        boolean weak = bench.lastWritten().isPresent()
                && cluster.network().produceRequests().keySet().stream().anyMatch(any -> any.acks() >= 0);
        if (weak && writes == 0) {
            return Strike.missed("The program wrote nothing to the isolated leader.");
        }
        return Strike.provedBy(
                replaced,
                "Broker " + target.leader() + " was isolated until broker "
                        + brokers.successor(target, known).orElse(-1) + " had taken over " + target.name() + "."
                        + (weak
                                ? " Meanwhile it got " + Phrases.count(writes, "write", "writes") + " without acks=all."
                                : ""));
    }

    private long weakWritesTo(int broker) {
        return cluster.network().produceRequests().entrySet().stream()
                .filter(writes ->
                        writes.getKey().broker() == broker && writes.getKey().acks() >= 0)
                .mapToLong(Map.Entry::getValue)
                .sum();
    }

    /** A program that writes loses replies to its writes. One that only reads loses them to fetches and commits. */
    Strike loseReplies() throws InterruptedException {
        List<Fault.Request> kinds = new ArrayList<>();
        if (bench.lastWritten().isEmpty()) {
            kinds.add(Fault.Request.FETCH);
            if (bench.commits()) {
                kinds.add(Fault.Request.OFFSET_COMMIT);
            }
        } else if (cluster.network().produceRequests().keySet().stream().allMatch(writes -> writes.acks() == 0)) {
            return Strike.doesNotApply("With acks=0 there is no reply to lose.");
        } else {
            kinds.add(Fault.Request.PRODUCE);
        }
        List<String> lost = new ArrayList<>();
        for (Fault.Request kind : kinds) {
            cluster.brokerIds().forEach(id -> cluster.network().loseReplies(id, REPLIES, kind));
            IntSupplier count = () -> REPLIES * cluster.brokerIds().size()
                    - cluster.network().faults().stream()
                            .mapToInt(fault -> ((Fault.LostReplies) fault).count())
                            .sum();
            String name = kind.name().toLowerCase(Locale.ROOT).replace('_', ' ');
            if (!bench.waits().await("the program's next " + name, () -> count.getAsInt() > 0)) {
                // It is stuck or idle, which the wait for its recovery tells.
                return Strike.missed("The program sent no " + name + " whose reply could be lost.");
            }
            var unused = bench.waits().holdsWithin(Duration.ofSeconds(2), () -> count.getAsInt() >= REPLIES);
            lost.add(Phrases.count(count.getAsInt(), name + " reply", name + " replies"));
            cluster.network().heal();
            bench.awaitRecovery();
        }
        return Strike.hit("The relay dropped " + String.join(" and ", lost) + ".");
    }
}
