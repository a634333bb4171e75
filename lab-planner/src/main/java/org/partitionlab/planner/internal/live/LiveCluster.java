package org.partitionlab.planner.internal.live;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.partitionlab.layout.Broker;
import org.partitionlab.planner.internal.model.ClusterState;
import org.partitionlab.planner.internal.model.FillLimit;

/** A cluster as one command sees it. A broker may be behind, so a read waits for what was just written or awaited. */
record LiveCluster(
        Cluster requests,
        Time time,
        FillLimit limit,
        Map<Owner, Written> written,
        Map<Predicate<ClusterState>, Long> awaited) {

    record Written(Map<String, String> throttles, long at) {}

    LiveCluster(Cluster requests, Time time, FillLimit limit) {
        this(requests, time, limit, new HashMap<>(), new HashMap<>());
    }

    /** A read may go to a broker that is behind the last one, so what was just awaited must still show. */
    ClusterState state() {
        return time.until(
                () -> new LiveState(this).whole(),
                state -> awaited.entrySet().stream()
                        .allMatch(wait -> time.hasPassed(Time.CATCH_UP, wait.getValue())
                                || wait.getKey().test(state)));
    }

    /** The state once it is as expected, or has had the time to become so. */
    ClusterState settled(Predicate<ClusterState> expected) {
        awaited.put(expected, time.nanos());
        return state();
    }

    Cluster.Replies<Owner, Map<String, String>> settings(List<Owner> owners) {
        return time.settled(
                () -> Batches.ask(owners, requests::settings),
                replies -> replies.values().entrySet().stream().noneMatch(this::isStale));
    }

    /** Throws for any that cannot be read. A topic that was deleted is left out: its throttles went with it. */
    Map<Owner, Map<String, String>> requireSettings(List<Owner> owners) {
        var replies = settings(owners);
        Failure.requireNone(replies.errors(), Failure.Kind.DELETED);
        return replies.values();
    }

    /** Throws for a failure that is not of the excused kind. */
    void write(List<Owner.Change> changes, Failure.Kind excused) {
        List<Owner.Change> real =
                changes.stream().filter(change -> !change.keys().isEmpty()).toList();
        Map<Owner, Failure> errors = new HashMap<>();
        for (List<Owner.Change> some : Batches.of(real, Batches.MOST_OWNERS)) {
            errors.putAll(requests.change(some));
            for (Owner.Change change : some) {
                if (!errors.containsKey(change.owner())) {
                    written.put(change.owner(), new Written(change.owner().throttlesIn(change.to()), time.nanos()));
                }
            }
        }
        Failure.requireNone(errors, excused);
    }

    /** A broker takes a change in one key at a time, so a read may show the old values, or a mixture. */
    private boolean isStale(Map.Entry<Owner, Map<String, String>> read) {
        Written last = written.get(read.getKey());
        return last != null
                && !time.hasPassed(Time.CATCH_UP, last.at())
                && !last.throttles().equals(read.getKey().throttlesIn(read.getValue()));
    }

    /** Afterwards the journal has only what could not be put back. Says what that is, if there is any. */
    Optional<String> liftThrottles(Job job, ClusterState state) throws IOException {
        if (Closing.throttleLeft(job).isPresent()) {
            new TopicThrottles(this, job).lift(state);
            new BrokerThrottles(this, job).lift(state);
            job.save();
        }
        return Closing.throttleLeft(job);
    }

    /** The disks of those running brokers that are wanted. */
    LogDirs disks(Predicate<Integer> wanted) {
        return LogDirs.of(
                requests.logDirs(requests.runningBrokers().stream()
                        .map(Broker::id)
                        .filter(wanted)
                        .toList()),
                limit);
    }
}
