package org.partitionlab.planner.internal.live;

import java.io.IOException;
import java.util.Optional;
import java.util.function.Predicate;
import org.partitionlab.layout.Broker;
import org.partitionlab.planner.internal.model.ClusterState;

/** A cluster as one command sees it: with the settings that it has written, and the clock by which it waits. */
record LiveCluster(Cluster requests, Time time, OwnSettings settings) {

    LiveCluster(Cluster requests, Time time) {
        this(requests, time, new OwnSettings(requests, time));
    }

    ClusterState state() {
        return new LiveState(this).whole();
    }

    /** The state once it is as expected, or has had the time to become so. */
    ClusterState settled(Predicate<ClusterState> expected) {
        return time.settled(this::state, expected);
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
