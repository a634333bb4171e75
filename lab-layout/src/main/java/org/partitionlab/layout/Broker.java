package org.partitionlab.layout;

import org.jspecify.annotations.Nullable;

/**
 * One broker of a {@link Layout}.
 *
 * @param id its {@code node.id}
 * @param rack its {@code broker.rack}, or null when it has none or that is not known
 * @param live whether it was serving when the picture was taken
 */
public record Broker(int id, @Nullable String rack, boolean live) {}
