package org.partitionlab.rehearsal.internal.upgrade;

import java.util.List;

/** A part of what the user gave. */
public enum Part {
    BROKERS("The brokers' keys"),
    CONTROLLER("The controllers' keys"),
    ALL_BROKERS("Dynamic keys for all brokers"),
    ONE_BROKER("Dynamic keys of single brokers"),
    TOPICS("Topics"),
    TOPIC_KEYS("Topics' keys"),
    /** Variables and lines that set nothing. */
    TEXT("Other text");

    static final List<Part> OF_NODES = List.of(BROKERS, CONTROLLER, ALL_BROKERS, ONE_BROKER);

    private final String label;

    Part(String label) {
        this.label = label;
    }

    String label() {
        return label;
    }

    /** How a sentence names the settings of one of {@link #OF_NODES}. */
    String settings() {
        return switch (this) {
            case BROKERS -> "the brokers' settings";
            case CONTROLLER -> "the controllers' settings";
            default -> "the dynamic settings";
        };
    }
}
