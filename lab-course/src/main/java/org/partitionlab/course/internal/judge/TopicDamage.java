package org.partitionlab.course.internal.judge;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.partitionlab.cluster.ClusterMoment;
import org.partitionlab.course.internal.judge.Permits.Aspect;
import org.partitionlab.layout.Layout;
import org.partitionlab.layout.Partition;

/** Finds what an answer did to topics and partitions that its task does not allow, also if it undid it later. */
final class TopicDamage {
    static final Set<String> KAFKAS_OWN = Set.of("__consumer_offsets", "__transaction_state", "__share_group_state");

    private final List<ClusterMoment> history;
    private final ClusterMoment first;
    private final ClusterMoment last;
    private final Permits allowed;

    TopicDamage(List<ClusterMoment> history, Permits allowed) {
        this.history = history;
        this.allowed = allowed;
        first = history.get(0);
        last = history.get(history.size() - 1);
    }

    /** A topic that is gone, or is no longer the same one. */
    Optional<String> deletion() {
        return first.layout().topics().stream()
                .filter(topic -> !sameTopic(topic, last) && !allowed.allows(Aspect.DELETION, topic))
                .findFirst()
                .map(topic -> last.topicId(topic).isEmpty()
                        ? topic + " was deleted, and its records with it."
                        : Judge.recreated(topic));
    }

    /** The first change to a partition that was there at the start. */
    Optional<String> partitions() {
        List<Partition> original = first.layout().partitions();
        for (ClusterMoment moment : history) {
            Layout layout = moment.layout();
            for (Partition was : original) {
                Optional<String> damage = sameTopic(was.topic(), moment)
                        ? of(was, layout.partition(was.topic(), was.number()))
                        : Optional.empty();
                if (damage.isPresent()) {
                    return damage;
                }
            }
        }
        return Optional.empty();
    }

    /** A topic that has grown, or a new one that is left. Kafka creates its own topics when a client needs them. */
    Optional<String> additions() {
        Layout before = first.layout();
        Layout after = last.layout();
        for (String topic : after.topics()) {
            int had = before.partitions(topic).size();
            int has = after.partitions(topic).size();
            if (!sameTopic(topic, last)) {
                if (!KAFKAS_OWN.contains(topic) && !allowed.allows(Aspect.CREATION, topic)) {
                    return Optional.of("Your answer left a new topic, " + topic + ", which the task does not ask for."
                            + " Kafka also creates a topic when a client uses a name that does not exist.");
                }
            } else if (has != had && !allowed.allows(Aspect.PARTITION_COUNT, topic)) {
                return Optional.of(topic + " had " + had + " partitions, and now has " + has
                        + ". The task does not ask for that, and Kafka cannot remove a partition.");
            }
        }
        return Optional.empty();
    }

    private Optional<String> of(Partition was, Partition then) {
        if (allowed.allows(Aspect.REPLICAS, was.topic(), was.number())) {
            return belowItsFactor(was, then);
        }
        if (!then.replicas().equals(was.replicas())) {
            return Optional.of(
                    was.name() + " had the replicas " + was.replicas() + ", and your answer reassigned it to "
                            + (then.target().equals(was.replicas()) ? then.replicas() : then.target()) + ". "
                            + whatMayMove(was.topic()));
        }
        if (then.leader() != was.leader() && !allowed.allows(Aspect.LEADERS, was.topic())) {
            return Optional.of("Broker " + was.leader() + " led " + was.name() + ", and your answer made broker "
                    + then.leader() + " its leader. The task does not ask for that.");
        }
        return Optional.empty();
    }

    private static Optional<String> belowItsFactor(Partition was, Partition then) {
        if (then.replicas().size() < was.replicas().size() - was.adding().size()) {
            return Optional.of(
                    was.name() + " had the replicas " + was.replicas() + ", and at one point only " + then.replicas()
                            + ". With fewer copies, a failed broker can lose records. A plan gives the whole new list:"
                            + " Kafka then copies to the new broker first, and drops the old one last.");
        }
        if (then.isr().size() < was.isr().size()) {
            return Optional.of(was.name() + " had the ISR " + was.isr() + ", and at one point only " + then.isr()
                    + ". Wait until one move is complete before you start the next.");
        }
        return Optional.empty();
    }

    private String whatMayMove(String topic) {
        List<String> movable = allowed.movablePartitions(topic);
        if (!movable.isEmpty()) {
            return "Only partition " + String.join(" and ", movable)
                    + " was to change; partitions are numbered from 0.";
        }
        return allowed.allows(Aspect.REPLICAS)
                ? "The task does not ask to move that topic."
                : "This task is to be solved without moving anything.";
    }

    private boolean sameTopic(String topic, ClusterMoment moment) {
        return moment.topicId(topic).equals(first.topicId(topic));
    }
}
