package org.partitionlab.rehearsal.internal.upgrade;

/** What to do beforehand. {@code command} does it, and is empty if none does. */
record Advice(String text, String command) {
    static Advice of(String text) {
        return new Advice(text, "");
    }
}
