package org.partitionlab.planner.internal.live;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.partitionlab.planner.internal.check.HealthReport;
import org.partitionlab.planner.internal.model.ClusterState;
import org.partitionlab.support.internal.Phrases;

/** Takes all of a job's throttles off, and says which throttles a cluster has. */
final class Throttles {

    private Throttles() {}

    /** Afterwards the journal has only what could not be put back. Says what that is, if there is any. */
    static Optional<String> lift(Connection cluster, Job job, ClusterState state) throws IOException {
        Journal journal = job.journal();
        if (!journal.topicThrottles().isEmpty() || !journal.brokerThrottles().isEmpty()) {
            new TopicThrottles(cluster, job).lift(state);
            new BrokerThrottles(cluster, job).lift(state);
            job.save();
        }
        return stillNoted(job);
    }

    /** Says where the journal still has a throttle after {@link #lift}. */
    static Optional<String> stillNoted(Job job) {
        Journal journal = job.journal();
        if (!journal.topicThrottles().isEmpty()) {
            return Optional.of("The job's throttle still shows on these topics: "
                    + Phrases.some(journal.topicThrottles().keySet()) + ".");
        }
        Set<Integer> brokers = new TreeSet<>(journal.brokerThrottles().keySet());
        if (brokers.isEmpty()) {
            return Optional.empty();
        }
        return Optional.of((brokers.size() == 1 ? "Broker " : "Brokers ") + Phrases.some(brokers)
                + (brokers.size() == 1 ? " is" : " are")
                + " down or cannot be reached, so the job's throttle there could not be removed."
                + " Run this again when that has changed."
                + " For a broker that is gone for good, delete " + job.files().journal() + " once all else is done.");
    }

    /** Names the topics and brokers that have a throttle, such as "topic orders, and broker 2". */
    static Optional<String> found(ClusterState state) {
        List<String> topics = HealthReport.throttledTopics(state);
        List<Integer> brokers = HealthReport.throttledBrokers(state);
        List<String> parts = new ArrayList<>();
        if (!topics.isEmpty()) {
            parts.add((topics.size() == 1 ? "topic " : "topics ") + Phrases.some(topics));
        }
        if (!brokers.isEmpty()) {
            parts.add((brokers.size() == 1 ? "broker " : "brokers ") + Phrases.some(brokers));
        }
        return parts.isEmpty() ? Optional.empty() : Optional.of(String.join(", and ", parts));
    }
}
