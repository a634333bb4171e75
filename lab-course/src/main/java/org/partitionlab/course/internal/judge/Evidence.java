package org.partitionlab.course.internal.judge;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.Uuid;
import org.partitionlab.cluster.internal.compat.ReplicaFiles.Span;

/**
 * All that the judge knows of one run of an answer. It holds only values, so an act can be spliced into it.
 *
 * @param given what the history does not say about the start
 * @param states from the one before the answer, to the last
 * @param besides the changes that no state shows: crashes, and those to records, offsets and applications
 * @param diskCopies for each copy between disks that was seen in flight, the first state at which it was
 * @param ended false if the answer failed half-way, so that what it left says nothing
 */
public record Evidence(
        Given given, List<State> states, List<Change> besides, Map<Replica, Integer> diskCopies, boolean ended) {

    /**
     * What the answer found.
     *
     * @param files each broker's {@code server.properties}, also those of a broker that the answer added
     * @param logs where each partition's records began and ended
     * @param offsets the offsets of each group that is not the answer's own
     * @param runningGroups those of them that the task keeps running
     * @param ownTopics the ids of the topics that an earlier run of the answer made to try something
     * @param applications whether the answer can stop applications of the task's
     */
    public record Given(
            Map<Integer, Map<String, String>> files,
            Map<TopicPartition, Span> logs,
            Map<String, Map<TopicPartition, Long>> offsets,
            Set<String> runningGroups,
            Set<Uuid> ownTopics,
            boolean applications) {}

    public State first() {
        return states.get(0);
    }

    public State last() {
        return states.get(states.size() - 1);
    }
}
