package org.partitionlab.course.internal.judge;

import java.util.Comparator;
import java.util.Locale;
import org.apache.kafka.common.config.ConfigResource;
import org.partitionlab.support.internal.Guarantees;

/**
 * One thing that a client can set. Quotas, ACLs, credentials and features are settings too, so one rule covers them
 * all.
 *
 * @param kind what sort of thing has it
 * @param owner its name; empty for the default of all brokers, and for what the whole cluster has
 * @param key the setting's name
 */
public record Setting(Kind kind, String owner, String key) implements Comparable<Setting> {
    private static final Comparator<Setting> ORDER =
            Comparator.comparing(Setting::kind).thenComparing(Setting::owner).thenComparing(Setting::key);

    /** {@code OTHER} is whatever else {@code kafka-configs.sh} can change. Its owner begins with its type. */
    public enum Kind {
        TOPIC,
        BROKER,
        OTHER,
        QUOTA,
        ACL,
        CREDENTIAL,
        FEATURE
    }

    public static Setting ofTopic(String topic, String key) {
        return new Setting(Kind.TOPIC, topic, key);
    }

    public static Setting ofBroker(int id, String key) {
        return new Setting(Kind.BROKER, Integer.toString(id), key);
    }

    public static Setting ofAllBrokers(String key) {
        return new Setting(Kind.BROKER, "", key);
    }

    static Setting of(ConfigResource owner, String key) {
        return switch (owner.type()) {
            case TOPIC -> ofTopic(owner.name(), key);
            case BROKER -> new Setting(Kind.BROKER, owner.name(), key);
            default ->
                new Setting(
                        Kind.OTHER,
                        owner.type().name().toLowerCase(Locale.ROOT).replace('_', '-') + " " + owner.name(),
                        key);
        };
    }

    public boolean isThrottle() {
        return (kind == Kind.TOPIC || kind == Kind.BROKER) && Guarantees.isThrottle(key);
    }

    /** Completes "on ...". */
    String place() {
        return switch (kind) {
            case TOPIC -> "topic " + owner;
            case BROKER -> owner.isEmpty() ? "all brokers" : "broker " + owner;
            case OTHER, QUOTA -> owner;
            case ACL, CREDENTIAL, FEATURE -> "the cluster";
        };
    }

    @Override
    public int compareTo(Setting other) {
        return ORDER.compare(this, other);
    }
}
