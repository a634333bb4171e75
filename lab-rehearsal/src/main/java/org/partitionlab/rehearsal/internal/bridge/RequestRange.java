package org.partitionlab.rehearsal.internal.bridge;

/** A kind of request, and the versions of it that a broker accepts. */
public record RequestRange(String name, int oldest, int latest) {}
