package org.partitionlab.support.internal;

import java.util.stream.Stream;

/** What a setting means for the safety of records, and whether it is a throttle. */
public final class Guarantees {
    /** The limit on a copy between the disks of one broker. */
    public static final String DISK_THROTTLE = "replica.alter.log.dirs.io.max.bytes.per.second";

    private Guarantees() {}

    /** Whether the new value of a topic's setting guards its records less well. Both values are effective ones. */
    public static boolean isWeaker(String key, String was, String now) {
        return switch (key) {
            case "min.insync.replicas" -> Long.parseLong(now) < Long.parseLong(was);
            case "unclean.leader.election.enable" -> Boolean.parseBoolean(now) && !Boolean.parseBoolean(was);
            case "retention.ms", "retention.bytes" -> limit(now) < limit(was);
            case "cleanup.policy" ->
                Stream.of("delete", "compact").anyMatch(policy -> now.contains(policy) && !was.contains(policy));
            default -> false;
        };
    }

    /** Whether a topic then refuses records that it took before. */
    public static boolean refusesMore(String key, String was, String now) {
        return switch (key) {
            case "max.message.bytes", "message.timestamp.before.max.ms", "message.timestamp.after.max.ms" ->
                limit(now) < limit(was);
            default -> false;
        };
    }

    /** A broker's rate, or a topic's list of replicas, for copies between brokers or disks. */
    public static boolean isThrottle(String key) {
        return key.contains(".replication.throttled.") || key.equals(DISK_THROTTLE);
    }

    /** A negative value means that there is no limit. */
    public static long limit(String value) {
        return value.startsWith("-") ? Long.MAX_VALUE : Long.parseLong(value);
    }
}
