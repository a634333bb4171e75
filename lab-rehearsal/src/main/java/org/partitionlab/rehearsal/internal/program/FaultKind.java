package org.partitionlab.rehearsal.internal.program;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The faults that a program can be put through. */
public enum FaultKind {
    LEADER_CRASH("a partition's leader crashes"),
    COORDINATOR_CRASH("the group's coordinator crashes"),
    ROLL("each broker is restarted in turn"),
    MOVE("each partition moves away from its leader"),
    GROW("the topic gets another partition"),
    ISOLATE_LEADER("a leader is cut off from the other nodes, but not from clients"),
    LOST_REPLY("replies are lost, each with its connection"),
    CONTROLLER_FAILOVER("the active controller crashes"),
    KILL_APP("the program is killed while it holds work"),
    PAUSE_APP("the program is paused until its group gives up on it"),
    SECOND_INSTANCE("a second instance starts, and then the first is stopped");

    private final String description;

    FaultKind(String description) {
        this.description = description;
    }

    public String description() {
        return description;
    }

    public boolean needsAReader() {
        return this == COORDINATOR_CRASH || this == PAUSE_APP || this == SECOND_INSTANCE;
    }

    /** Whether it is done to the program, and not to Kafka. */
    boolean hitsTheProgram() {
        return this == KILL_APP || this == PAUSE_APP || this == SECOND_INSTANCE;
    }

    /** Which of a client's timers makes it slow to get over a fault, or with null over a broker's restart. */
    static String timers(@Nullable FaultKind fault) {
        if (fault == GROW) {
            return "By default a client looks for new partitions every 5 minutes. To make that quicker, set"
                    + " metadata.max.age.ms (Java), topic.metadata.refresh.interval.ms (librdkafka) or metadataMaxAge"
                    + " (kafkajs).";
        } else if (fault != null && fault.hitsTheProgram()) {
            return "A group waits for a silent member until its session ends, by default after 45 s. To make that"
                    + " quicker, set session.timeout.ms (sessionTimeout in kafkajs) to as little as 6000. With"
                    + " group.protocol=consumer it is the brokers' group.consumer.session.timeout.ms.";
        }
        return "A client waits for a reply for 30 to 60 s, and pauses between its tries. To make that quicker, lower"
                + " request.timeout.ms (socket.timeout.ms in librdkafka), reconnect.backoff.max.ms and"
                + " metadata.max.age.ms.";
    }

    /** As it is typed. */
    @JsonValue
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
