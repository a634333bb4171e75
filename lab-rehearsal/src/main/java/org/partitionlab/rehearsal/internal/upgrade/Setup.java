package org.partitionlab.rehearsal.internal.upgrade;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.partitionlab.cluster.internal.node.Tuning;
import org.partitionlab.rehearsal.internal.settings.BrokerSettings;
import org.partitionlab.rehearsal.internal.settings.KnownKeys;

/**
 * The user's cluster, as far as a controller and three small brokers can be it.
 *
 * @param settings the user's, by the part that they are from
 * @param pinned what the lab sets on every node, unless the user does
 * @param features the level of each; empty for those of a new cluster
 * @param topics those that stand in for the user's
 */
record Setup(
        Map<Part, Map<String, String>> settings,
        Map<String, String> pinned,
        Map<String, Integer> features,
        List<TopicGroup> topics) {
    private static final String DEDUPE_BUFFER = "log.cleaner.dedupe.buffer.size";

    /** They would make each restart slow, or take more memory than a laptop has to spare. */
    private static final Set<String> ALWAYS_PINNED =
            Set.of("broker.session.timeout.ms", "broker.heartbeat.interval.ms", DEDUPE_BUFFER);

    /** It follows from how the quorum is set up, which is the lab's own way here. */
    private static final String QUORUM_FEATURE = "kraft.version";

    /** Tells the account of every key that it leaves out or changes. */
    static Setup of(UserCluster user, KnownKeys known, List<TopicGroup> topics, Notebook notes) {
        Map<Part, Map<String, String>> settings = new EnumMap<>(Part.class);
        Part.OF_NODES.forEach(part -> settings.put(part, fitted(user, part, known, notes.account())));
        UserCluster.Live live = user.live();
        Map<String, Integer> features = new TreeMap<>(live == null ? Map.of() : live.features());
        if (features.getOrDefault(QUORUM_FEATURE, 0) > 0) {
            notes.remark("Your controllers' quorum is dynamic (" + QUORUM_FEATURE + "), and the lab's is static.");
        }
        features.remove(QUORUM_FEATURE);
        return new Setup(settings, pinnedBeside(settings), features, topics);
    }

    Map<String, String> of(Part part) {
        return settings.getOrDefault(part, Map.of());
    }

    private static Map<String, String> fitted(UserCluster user, Part part, KnownKeys known, Account account) {
        BrokerSettings given = BrokerSettings.of(user.settings(part), known);
        given.leftOut().forEach((reason, keys) -> account.leftOut(part, keys, reason.words()));
        Map<String, String> fitted = new TreeMap<>(given.used());
        account.leftOut(
                part,
                fitted.keySet().stream().filter(ALWAYS_PINNED::contains).toList(),
                "The lab keeps its own value, to save time and memory");
        fitted.keySet().removeIf(key -> account.isLeftOut(part, key));
        List<String> tooHigh = fitted.keySet().stream()
                .filter(key -> key.endsWith(".replication.factor") && numberIn(fitted, key) > Cluster.BROKERS.size())
                .toList();
        tooHigh.forEach(key -> fitted.put(key, Integer.toString(Cluster.BROKERS.size())));
        account.differently(part, tooHigh, "The factor is 3 here, since there are three brokers");
        account.differently(part, user.differing(part), "Your nodes differ, and the lab's have the first value found");
        return fitted;
    }

    private static Map<String, String> pinnedBeside(Map<Part, Map<String, String>> settings) {
        Map<String, String> pinned = new HashMap<>(Tuning.SETTINGS);
        pinned.putAll(Map.of("offsets.topic.num.partitions", "3", "transaction.state.log.num.partitions", "3"));
        // Kafka shares this buffer out among the cleaner's threads, and demands more than 1 MB for each.
        long threads = settings.values().stream()
                .mapToLong(given -> numberIn(given, "log.cleaner.threads"))
                .reduce(1, Math::max);
        pinned.put(DEDUPE_BUFFER, Long.toString(threads * numberIn(pinned, DEDUPE_BUFFER)));
        // A running broker lets a pool of threads at most double, which from the lab's few would be too little.
        for (Part dynamic : List.of(Part.ALL_BROKERS, Part.ONE_BROKER)) {
            pinned.keySet().removeAll(settings.getOrDefault(dynamic, Map.of()).keySet());
        }
        return pinned;
    }

    private static long numberIn(Map<String, String> settings, String key) {
        String value = settings.getOrDefault(key, "");
        return value.matches("\\+?\\d{1,9}") ? Long.parseLong(value) : 0;
    }
}
