package org.partitionlab.rehearsal.internal.upgrade;

import static java.util.Objects.requireNonNull;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.partitionlab.cluster.internal.node.Tuning;
import org.partitionlab.cluster.internal.node.Wiring;
import org.partitionlab.rehearsal.internal.bridge.ReleaseApi;
import org.partitionlab.rehearsal.internal.bridge.SettingKind;
import org.partitionlab.rehearsal.internal.settings.BrokerSettings;
import org.partitionlab.rehearsal.internal.settings.KnownKeys;

/**
 * The user's cluster, as far as three controllers and three small brokers can be it.
 *
 * @param settings the user's, by the part that they are from
 * @param pinned what the lab sets on every node, unless the user does
 * @param features the level of each; empty for those of a new cluster
 * @param dynamicQuorum whether the voters are in the metadata log
 * @param security the kinds that the user has
 * @param topics those that stand in for the user's
 */
record Setup(
        Map<Part, Map<String, String>> settings,
        Map<String, String> pinned,
        Map<String, Integer> features,
        boolean dynamicQuorum,
        UsersSecurity security,
        List<TopicGroup> topics) {

    private static final String DEDUPE_BUFFER = "log.cleaner.dedupe.buffer.size";

    /** They would make each restart slow, or take more memory than a laptop has to spare. */
    private static final Set<String> ALWAYS_PINNED =
            Set.of("broker.session.timeout.ms", "broker.heartbeat.interval.ms", DEDUPE_BUFFER);

    /** It follows from how the quorum is set up. */
    private static final String QUORUM_FEATURE = "kraft.version";

    /** Tells the account of every key that it leaves out or changes. */
    static Setup of(UserCluster user, KnownKeys known, ReleaseApi from, List<TopicGroup> topics, Notebook notes) {
        UsersSecurity security = new UsersSecurity(user);
        Map<Part, Map<String, String>> settings = new EnumMap<>(Part.class);
        Part.OF_NODES.forEach(part -> settings.put(part, fitted(user, part, known, security, notes.account())));
        UserCluster.Live live = user.live();
        Map<String, Integer> features = new TreeMap<>(live == null ? Map.of() : live.features());
        boolean dynamic = features.getOrDefault(QUORUM_FEATURE, 0) > 0
                || (live == null
                        && Stream.of(Part.BROKERS, Part.CONTROLLER)
                                .map(user::settings)
                                .anyMatch(file -> file.containsKey("controller.quorum.bootstrap.servers")
                                        && !file.containsKey(Wiring.VOTERS)));
        features.remove(QUORUM_FEATURE);
        return new Setup(settings, pinnedBeside(settings, from), features, dynamic, security, topics);
    }

    Map<String, String> of(Part part) {
        return settings.getOrDefault(part, Map.of());
    }

    /** The user's keys that the cluster has, or follows. */
    Set<String> keysOf(Part part) {
        Set<String> keys = new TreeSet<>(of(part).keySet());
        keys.addAll(security.followedKeys(part));
        return keys;
    }

    private static Map<String, String> fitted(
            UserCluster user, Part part, KnownKeys known, UsersSecurity security, Account account) {
        BrokerSettings given = BrokerSettings.of(user.settings(part), known);
        Map<String, String> fitted = new TreeMap<>(given.used());
        given.leftOut()
                .forEach((reason, keys) -> keys.forEach(key -> {
                    boolean harmless = reason == BrokerSettings.Reason.OWN_CLUSTER;
                    if (harmless && security.takesAsGiven(part, key)) {
                        fitted.put(key, requireNonNull(user.settings(part).get(key)));
                    } else if (harmless && security.followedKeys(part).contains(key)) {
                        account.differently(part, List.of(key), "The lab's own security follows them");
                    } else {
                        account.leftOut(part, List.of(key), reason.words());
                    }
                }));
        account.leftOut(
                part,
                fitted.keySet().stream().filter(ALWAYS_PINNED::contains).toList(),
                "The lab keeps its own value, to save time and memory");
        fitted.keySet().removeIf(key -> account.isLeftOut(part, key));
        List<String> tooHigh = fitted.keySet().stream()
                .filter(key -> key.endsWith(".replication.factor") && numberIn(fitted, key) > Node.BROKERS.size())
                .toList();
        tooHigh.forEach(key -> fitted.put(key, Integer.toString(Node.BROKERS.size())));
        account.differently(part, tooHigh, "The factor is 3 here, since there are three brokers");
        account.differently(part, user.differing(part), "Your nodes differ, and the lab's have the first value found");
        return fitted;
    }

    private static Map<String, String> pinnedBeside(Map<Part, Map<String, String>> settings, ReleaseApi from) {
        // The controllers resign before they stop, so the brokers need no longer session for the elections.
        Map<String, String> pinned = new HashMap<>(Tuning.FOR_ELECTIONS);
        pinned.putAll(Tuning.SETTINGS);
        // A broker that cannot join must say why before the lab stops waiting for it.
        pinned.put(RolledNode.PATIENCE, "45000");
        pinned.putAll(Map.of("offsets.topic.num.partitions", "3", "transaction.state.log.num.partitions", "3"));
        // Kafka shares this buffer out among the cleaner's threads, and demands more than 1 MB for each.
        long threads = settings.values().stream()
                .mapToLong(given -> numberIn(given, "log.cleaner.threads"))
                .reduce(1, Math::max);
        pinned.put(DEDUPE_BUFFER, Long.toString(threads * numberIn(pinned, DEDUPE_BUFFER)));
        // A running broker lets a pool of threads at most double, which from the lab's few would be too little.
        for (Part dynamic : List.of(Part.ALL_BROKERS, Part.ONE_BROKER)) {
            for (String key : settings.getOrDefault(dynamic, Map.of()).keySet()) {
                pinned.computeIfPresent(
                        key,
                        (unused, tuned) -> requireNonNull(
                                        from.settings(SettingKind.BROKER).get(key))
                                .defaultValue());
            }
        }
        return pinned;
    }

    private static long numberIn(Map<String, String> settings, String key) {
        String value = settings.getOrDefault(key, "");
        return value.matches("\\+?\\d{1,9}") ? Long.parseLong(value) : 0;
    }
}
