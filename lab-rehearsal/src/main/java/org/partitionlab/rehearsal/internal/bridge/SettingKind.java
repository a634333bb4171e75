package org.partitionlab.rehearsal.internal.bridge;

import java.util.Locale;

/** Whose settings. */
public enum SettingKind {
    BROKER,
    TOPIC,
    PRODUCER,
    CONSUMER,
    ADMIN;

    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
