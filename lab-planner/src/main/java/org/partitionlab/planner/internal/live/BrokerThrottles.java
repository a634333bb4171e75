package org.partitionlab.planner.internal.live;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.LongStream;
import org.partitionlab.planner.internal.model.ClusterState;

/** A job's rates on the brokers. A rate that the job did not set is somebody else's, and is what it leaves behind. */
final class BrokerThrottles {

    private final LiveCluster cluster;
    private final Job job;
    private final Set<Map.Entry<Integer, String>> setInThisRun = new HashSet<>();

    BrokerThrottles(LiveCluster cluster, Job job) {
        this.cluster = cluster;
        this.job = job;
    }

    /** The rate that the job has used so far, if any. A journal of format 1 does not say, so the cluster must. */
    static OptionalLong rateOf(Job job, ClusterState state) {
        List<Long> rates = job.journal().rates();
        if (!rates.isEmpty()) {
            return LongStream.of(rates.get(rates.size() - 1))
                    .filter(rate -> rate > 0)
                    .findFirst();
        }
        return state.facts().brokerThrottles().entrySet().stream()
                .flatMap(broker -> broker.getValue().entrySet().stream()
                        .filter(setting ->
                                isOurs(job.journal(), broker.getKey(), setting.getKey(), setting.getValue())))
                .mapToLong(setting -> Long.parseLong(setting.getValue().strip()))
                .min();
    }

    /**
     * Makes sure that these running brokers have a rate. One that somebody has changed during this run stays, as that
     * is how a running move is sped up. One that somebody has removed is set again.
     */
    void hold(Set<Integer> brokers, long rate) throws IOException {
        hold(brokers, ClusterState.NETWORK_RATES, rate);
    }

    /** The same for the copies between a broker's disks, which have a throttle of their own. */
    void holdForDisks(Set<Integer> brokers, long rate) throws IOException {
        hold(brokers, List.of(ClusterState.DISK_RATE), rate);
    }

    private void hold(Set<Integer> brokers, List<String> keys, long rate) throws IOException {
        var read = cluster.requireSettings(brokers.stream().map(Owner::broker).toList());
        List<Owner.Change> changes = new ArrayList<>();
        boolean learnt = false;
        for (int broker : brokers) {
            Map<String, String> now = requireNonNull(read.get(Owner.broker(broker)));
            Map<String, String> others = Owner.broker(broker).throttlesIn(withoutOurs(broker, now));
            learnt |= !others.equals(job.journal().brokerThrottles().put(broker, others));
            if (keys.contains(ClusterState.DISK_RATE)
                    && !job.journal().diskThrottles().contains(broker)) {
                learnt |= job.journal().diskThrottles().add(broker);
            }
            Map<String, String> wanted = new TreeMap<>(now);
            keys.stream()
                    .filter(key -> setInThisRun.add(Map.entry(broker, key)) || !now.containsKey(key))
                    .forEach(key -> wanted.put(key, Long.toString(rate)));
            changes.add(new Owner.Change(Owner.broker(broker), now, wanted));
        }
        if (learnt) {
            job.save();
        }
        cluster.write(changes, Failure.Kind.DELETED);
    }

    /** Puts back what the running brokers had, reads that back, and strikes only those from the journal. */
    void lift(ClusterState state) {
        Map<Integer, Map<String, String>> claimed = job.journal().brokerThrottles();
        List<Owner> running = state.runningBrokers().stream()
                .filter(claimed::containsKey)
                .map(Owner::broker)
                .toList();
        cluster.write(changesToLift(running), Failure.Kind.TIMED_OUT);
        changesToLift(running).stream()
                .filter(change -> change.keys().isEmpty())
                .forEach(change -> claimed.remove(change.owner().brokerId()));
        job.journal().anyRate().retainAll(claimed.keySet());
        job.journal().diskThrottles().retainAll(claimed.keySet());
    }

    /** There is none for a broker that does not answer. */
    private List<Owner.Change> changesToLift(List<Owner> brokers) {
        return cluster.settings(brokers).values().entrySet().stream()
                .map(now -> new Owner.Change(
                        now.getKey(), now.getValue(), withoutOurs(now.getKey().brokerId(), now.getValue())))
                .toList();
    }

    private Map<String, String> withoutOurs(int broker, Map<String, String> now) {
        Map<String, String> saved = job.journal().brokerThrottles().getOrDefault(broker, Map.of());
        Map<String, String> result = new TreeMap<>(now);
        for (String key : ClusterState.BROKER_THROTTLES) {
            result.computeIfPresent(
                    key, (unused, value) -> isOurs(job.journal(), broker, key, value) ? saved.get(key) : value);
        }
        return result;
    }

    private static boolean isOurs(Journal journal, int broker, String key, String value) {
        Map<String, String> saved = journal.brokerThrottles().get(broker);
        return saved != null
                && !value.equals(saved.get(key))
                && (!key.equals(ClusterState.DISK_RATE)
                        || journal.diskThrottles().contains(broker))
                && (journal.anyRate().contains(broker)
                        || journal.rates().stream()
                                .anyMatch(rate -> rate > 0 && rate.toString().equals(value)));
    }
}
