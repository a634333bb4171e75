package org.partitionlab.course.internal.judge;

import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** What a task lets its answer change, as an author's {@code MayChange} lists it. */
public record Permits(Set<Permit> permits) {
    public static final Permits NONE = new Permits(Set.of());
    public static final String ANY_TOPIC = "*";

    /** What can change. */
    public enum Aspect {
        CREATION,
        DELETION,
        PARTITION_COUNT,
        REPLICAS,
        LEADERS,
        NEW_RECORDS,
        OLD_RECORDS,
        TOPIC_SETTING,
        CLUSTER_DEFAULT,
        THROTTLES,
        GROUP,
        BROKER_START,
        RETIREMENT
    }

    /** An empty detail stands for all partitions, or all keys. */
    public record Permit(Aspect aspect, String subject, String detail) {}

    public boolean allows(Aspect aspect) {
        return permits.stream().anyMatch(permit -> permit.aspect() == aspect);
    }

    boolean allows(Aspect aspect, Object subject) {
        return allows(aspect, subject, "");
    }

    boolean allows(Aspect aspect, Object subject, Object detail) {
        return permits.stream()
                .anyMatch(permit -> permit.aspect() == aspect
                        && (permit.subject().equals(ANY_TOPIC)
                                || permit.subject().equals(subject.toString()))
                        && (permit.detail().isEmpty() || permit.detail().equals(detail.toString())));
    }

    /** The single partitions of a topic that may move, in order. */
    List<String> movablePartitions(String topic) {
        return permits.stream()
                .filter(permit ->
                        permit.aspect() == Aspect.REPLICAS && permit.subject().equals(topic))
                .map(Permit::detail)
                .sorted()
                .toList();
    }

    public Permits with(Aspect aspect, String subject, String detail) {
        Set<Permit> more = new HashSet<>(permits);
        more.add(new Permit(aspect, subject, detail));
        return new Permits(Set.copyOf(more));
    }
}
