package org.partitionlab.planner.internal.model;

import static java.util.Collections.emptySortedMap;
import static java.util.Collections.emptySortedSet;

import java.util.Map;
import java.util.SortedMap;
import java.util.SortedSet;

/**
 * What only a running cluster tells.
 *
 * @param topicIds by topic, its id
 * @param brokerThrottles by broker, the throttle settings that were given to it; no entry if they cannot be read
 * @param clusterThrottles the rates that were set for all brokers at once
 * @param cordoned the brokers whose log directories are all cordoned
 * @param hidden the topics that exist and cannot be described, with the brokers that are known to hold them
 */
public record LiveFacts(
        Map<String, String> topicIds,
        Map<Integer, Map<String, String>> brokerThrottles,
        Map<String, String> clusterThrottles,

        SortedSet<Integer> cordoned,
        SortedMap<String, SortedSet<Integer>> hidden) {

    public static final LiveFacts NONE =
            new LiveFacts(Map.of(), Map.of(), Map.of(), emptySortedSet(), emptySortedMap());
}
