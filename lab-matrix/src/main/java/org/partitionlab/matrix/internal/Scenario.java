package org.partitionlab.matrix.internal;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One exercise's walkthrough and solution, on one release.
 *
 * @param exercise its name
 * @param failure what went wrong, or null if all passed
 * @param observations what the walkthrough saw, by name; perhaps not all of it, after a failure
 * @param seconds how long it took
 */
public record Scenario(String exercise, @Nullable String failure, Map<String, String> observations, double seconds) {}
