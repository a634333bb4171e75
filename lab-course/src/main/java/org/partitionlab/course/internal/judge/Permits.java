package org.partitionlab.course.internal.judge;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a task lets its answer change, as an author's {@code MayChange} lists it. */
public record Permits(List<Permit> permits) {
    public static final String ANY = "*";
    public static final Permits NONE = new Permits(List.of());

    /** What can be permitted. {@code MayChange} says what each means. */
    public enum Aspect {
        /** For a task that declares nothing. */
        ANYTHING,
        CREATION,
        DELETION,
        PARTITION_COUNT,
        REPLICAS,
        REPLICAS_ON_BROKER,
        FACTOR,
        DETOURS,
        LEADERS,
        UNCLEAN_ELECTION,
        DISKS,
        NEW_RECORDS,
        OLD_RECORDS,
        TOPIC_SETTING,
        STRONGER_SETTING,
        PASSING_SETTING,
        CLUSTER_DEFAULT,
        CORDON,
        MORE_THREADS,
        THROTTLES,
        LIFTING_THROTTLES,
        GROUP,
        BROKER_START,
        NEW_BROKER_SETTING,
        RESTARTS,
        RETIREMENT,
        CONTROLLER_REPLACEMENT,
        LINK,
        PAUSE
    }

    /**
     * One permit.
     *
     * @param subject a topic, a broker, a group or a key; {@link #ANY} for all
     * @param detail a partition, a key or a value; {@link #ANY} for all
     * @param reason why the task allows it, if it is not simply what the task asks for
     */
    public record Permit(
            Aspect aspect,
            String subject,
            String detail,
            @Nullable String reason) {}

    public Optional<Permit> find(Aspect aspect) {
        return permits.stream().filter(permit -> permit.aspect() == aspect).findFirst();
    }

    public Optional<Permit> find(Aspect aspect, Object subject) {
        return of(aspect, subject).findFirst();
    }

    public Optional<Permit> find(Aspect aspect, Object subject, Object detail) {
        return of(aspect, subject)
                .filter(permit -> covers(permit.detail(), detail))
                .findFirst();
    }

    public Stream<Permit> of(Aspect aspect, Object subject) {
        return permits.stream().filter(permit -> permit.aspect() == aspect && covers(permit.subject(), subject));
    }

    public boolean allows(Aspect aspect) {
        return find(aspect).isPresent();
    }

    boolean allows(Aspect aspect, Object subject) {
        return find(aspect, subject).isPresent();
    }

    boolean allows(Aspect aspect, Object subject, Object detail) {
        return find(aspect, subject, detail).isPresent();
    }

    public Permits with(Aspect aspect, Object subject, Object detail) {
        List<Permit> more = new ArrayList<>(permits);
        more.add(new Permit(aspect, subject.toString(), detail.toString(), null));
        return new Permits(List.copyOf(more));
    }

    public Permits with(Aspect aspect, Object subject) {
        return with(aspect, subject, ANY);
    }

    public Permits with(Aspect aspect) {
        return with(aspect, ANY);
    }

    /** The same, with a reason for each permit from this index on. */
    public Permits because(int from, String reason) {
        List<Permit> all = new ArrayList<>(permits);
        all.subList(from, all.size()).replaceAll(one -> new Permit(one.aspect(), one.subject(), one.detail(), reason));
        return new Permits(List.copyOf(all));
    }

    private static boolean covers(String permitted, Object wanted) {
        return permitted.equals(ANY) || permitted.equals(wanted.toString());
    }
}
