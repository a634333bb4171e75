package org.partitionlab.cluster.internal.node;

import java.util.Map;

/** What the lab sets on every node, unless the user does. */
public final class Tuning {
    /** Timing and memory only: nothing here shows in a topic's description. docs/lab-cluster.adoc gives each reason. */
    public static final Map<String, String> SETTINGS = Map.of(
            "broker.heartbeat.interval.ms", "100",
            "broker.session.timeout.ms", "3000",
            "controller.quorum.append.linger.ms", "0",
            "group.initial.rebalance.delay.ms", "0",
            "replica.fetch.wait.max.ms", "100",
            "replica.fetch.backoff.ms", "20",
            "log.cleaner.dedupe.buffer.size", "2097152",
            "num.network.threads", "1",
            "num.io.threads", "2",
            "background.threads", "2");

    /** Where a controller can go silent. Kafka would wait 30 seconds for it before it turned to another. */
    public static final Map<String, String> FOR_A_NETWORK = Map.of("controller.socket.timeout.ms", "3000");

    /** A broker must find the new controller before that gives up on the broker. */
    public static final Map<String, String> FOR_ELECTIONS = Map.of(
            "broker.session.timeout.ms", "5000",
            "controller.quorum.election.timeout.ms", "500",
            "controller.quorum.election.backoff.max.ms", "300");

    private Tuning() {}
}
