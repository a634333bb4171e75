package org.partitionlab.support.internal;

import java.util.Set;

/** Kafka's own topics, which it creates when a client first needs them. A user's topic may begin with __ too. */
public final class InternalTopics {
    public static final String OFFSETS = "__consumer_offsets";
    public static final String TRANSACTIONS = "__transaction_state";

    private static final Set<String> ALL = Set.of(OFFSETS, TRANSACTIONS, "__share_group_state");

    private InternalTopics() {}

    public static boolean includes(String topic) {
        return ALL.contains(topic);
    }
}
