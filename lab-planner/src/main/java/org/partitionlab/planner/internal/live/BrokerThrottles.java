package org.partitionlab.planner.internal.live;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.LongStream;
import org.apache.kafka.common.config.ConfigResource;
import org.partitionlab.planner.internal.model.ClusterState;

/** A job's rates on the brokers. A rate that the job did not set is somebody else's, and is what it leaves behind. */
final class BrokerThrottles {

    private final Connection cluster;
    private final Job job;
    private final Set<Integer> setInThisRun = new HashSet<>();

    BrokerThrottles(Connection cluster, Job job) {
        this.cluster = cluster;
        this.job = job;
    }

    /**
     * The rate that the job has used so far, if it has one. A journal of format 1 does not say, so the cluster must.
     */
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
        var read = cluster.settings()
                .read(brokers.stream().map(OwnSettings::broker).toList());
        requireNoError(Request.READ_SETTINGS, read.errors());
        List<OwnSettings.Change> changes = new ArrayList<>();
        boolean learnt = false;
        for (int broker : brokers) {
            Map<String, String> now = requireNonNull(read.values().get(OwnSettings.broker(broker)));
            Map<String, String> others = withoutOurs(broker, now);
            others.keySet().retainAll(ClusterState.BROKER_THROTTLES);
            learnt |= !others.equals(job.journal().brokerThrottles().put(broker, others));
            boolean first = setInThisRun.add(broker);
            Map<String, String> wanted = new TreeMap<>(now);
            ClusterState.BROKER_THROTTLES.stream()
                    .filter(key -> first || !now.containsKey(key))
                    .forEach(key -> wanted.put(key, Long.toString(rate)));
            changes.add(new OwnSettings.Change(OwnSettings.broker(broker), now, wanted));
        }
        if (learnt) {
            job.save();
        }
        requireNoError(Request.WRITE_THROTTLES, cluster.settings().write(changes));
    }

    /**
     * Puts back what the running brokers had, reads that back, and strikes them from the journal. The others stay in
     * it.
     */
    void lift(ClusterState state) {
        List<Integer> running = state.runningBrokers().stream()
                .filter(job.journal().brokerThrottles()::containsKey)
                .toList();
        Map<ConfigResource, Throwable> errors = new HashMap<>(cluster.settings().write(changesToLift(running)));
        errors.values().removeIf(org.apache.kafka.common.errors.TimeoutException.class::isInstance);
        requireNoError(Request.WRITE_THROTTLES, errors);
        changesToLift(running).stream()
                .filter(change -> change.from().equals(change.to()))
                .forEach(change -> job.journal()
                        .brokerThrottles()
                        .remove(Integer.valueOf(change.owner().name())));
        job.journal().anyRate().retainAll(job.journal().brokerThrottles().keySet());
        setInThisRun.clear();
    }

    /** There is none for a broker that does not answer. */
    private List<OwnSettings.Change> changesToLift(List<Integer> brokers) {
        return cluster.settings().read(brokers.stream().map(OwnSettings::broker).toList()).values().entrySet().stream()
                .map(now -> new OwnSettings.Change(
                        now.getKey(),
                        now.getValue(),
                        withoutOurs(Integer.parseInt(now.getKey().name()), now.getValue())))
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
                && (journal.anyRate().contains(broker)
                        || journal.rates().stream()
                                .anyMatch(rate -> rate > 0 && rate.toString().equals(value)));
    }

    private void requireNoError(Request request, Map<ConfigResource, Throwable> errors) {
        errors.values().stream().findFirst().ifPresent(error -> {
            throw cluster.failure(request, error);
        });
    }
}
