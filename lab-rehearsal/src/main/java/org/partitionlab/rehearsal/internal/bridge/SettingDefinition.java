package org.partitionlab.rehearsal.internal.bridge;

/**
 * What a release says of one setting.
 *
 * @param type such as {@code INT} or {@code LIST}
 * @param defaultValue as a file would have it; empty for none
 * @param range in Kafka's notation, such as {@code [14,...]}; empty if it states none
 * @param internal whether Kafka's manual leaves it out
 * @param deprecated whether its description says so
 */
public record SettingDefinition(String type, String defaultValue, String range, boolean internal, boolean deprecated) {}
