package org.partitionlab.rehearsal.internal.upgrade;

import org.jspecify.annotations.Nullable;

/**
 * Something that a rehearsal saw happen. Its {@link Subject}, its stage and Kafka's words are kept beside it, so the
 * same thing on another topic or in another stage is an equal value. {@link Wording} gives its kind and its sentence.
 */
sealed interface Event {
    /** No further stage can follow the cause. */
    record Last(Event cause) implements Event {}

    record NeedsZooKeeper(ZooKeeperSign sign, String release) implements Event {}

    record ClassGone(String name, Part part, String release, boolean readByKafka) implements Event {}

    record SettingsRefused(Part part, String release) implements Event {}

    record TopicKeyRefused(String key, String release) implements Event {}

    /** {@code back} is null if the node came from this same release, or from none. */
    record NoStart(
            Node node,
            String release,
            Suspects.Blame blame,
            @Nullable Back back) implements Event {}

    /** How a node that did not start fared on the release that it came from. */
    record Back(String release, boolean runs) {}

    record NoStop(Node node, String release) implements Event {}

    record Halted(Node node, String release) implements Event {}

    record OutOfSync() implements Event {}

    /** {@code action} completes "The lab could not ...". */
    record CallFailed(String action) implements Event {}

    record ClientStuck(String client) implements Event {}

    record ClientError(String client) implements Event {}

    /** This count and the next two are of the whole rehearsal so far. */
    record Lost(int records) implements Event {}

    record Doubled(int records) implements Event {}

    record AbortedRead(int records) implements Event {}

    /** {@code inherited} is whether a topic with no settings of its own shows the change. */
    record SettingChanged(String key, String was, String now, boolean inherited, boolean weaker) implements Event {}

    record Overridden(String key, String value) implements Event {}

    record BrokerRefuses(String key, String value) implements Event {}

    record TopicsFail(StageCheck.Action action, boolean evenPlain, boolean beforeUpgrade) implements Event {}

    record RaiseRefused(String feature) implements Event {}

    record DowngradeRefused(String feature, int level) implements Event {}

    record NoWayBack(String release) implements Event {}
}
