package org.partitionlab.planner.internal.live;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.partitionlab.layout.Broker;
import org.partitionlab.planner.internal.model.ClusterState;

/** A cluster as one command sees it: with the settings that it has written, and what it has awaited since when. */
record LiveCluster(Cluster requests, Time time, OwnSettings settings, Map<Predicate<ClusterState>, Long> awaited) {

    LiveCluster(Cluster requests, Time time) {
        this(requests, time, new OwnSettings(requests, time), new HashMap<>());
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

    /** Afterwards the journal has only what could not be put back. Says what that is, if there is any. */
    Optional<String> liftThrottles(Job job, ClusterState state) throws IOException {
        if (Closing.throttleLeft(job).isPresent()) {
            new TopicThrottles(settings, job).lift(state);
            new BrokerThrottles(settings, job).lift(state);
            job.save();
        }
        return Closing.throttleLeft(job);
    }

    /** The disks of those running brokers that are wanted. */
    LogDirs disks(Predicate<Integer> wanted) {
        return LogDirs.of(requests.logDirs(requests.runningBrokers().stream()
                .map(Broker::id)
                .filter(wanted)
                .toList()));
    }
}
