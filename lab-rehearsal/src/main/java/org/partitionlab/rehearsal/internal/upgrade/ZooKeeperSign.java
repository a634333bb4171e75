package org.partitionlab.rehearsal.internal.upgrade;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** What shows that the user's cluster still depends on ZooKeeper, and the keys that show it. */
record ZooKeeperSign(String words, List<String> keys) {
    static final String CONNECT = "zookeeper.connect";

    private static final String MIGRATING = "zookeeper.metadata.migration.enable";
    private static final String ROLES = "process.roles";

    static Optional<ZooKeeperSign> in(UserCluster user) {
        List<Map<String, String>> files = Stream.of(Part.BROKERS, Part.CONTROLLER)
                .flatMap(part -> user.settingsOfEach(part).stream())
                .toList();
        UserCluster.Live live = user.live();
        if (files.stream().anyMatch(file -> Boolean.parseBoolean(file.get(MIGRATING)))) {
            return of("Your migration from ZooKeeper is not finalised", MIGRATING);
        } else if (files.stream().anyMatch(file -> sets(file, CONNECT) && !sets(file, ROLES))) {
            return of("Your brokers run in ZooKeeper mode", CONNECT);
        } else if (live == null && files.stream().anyMatch(ZooKeeperSign::hasOnlyZooKeepersKeys)) {
            return of("Your settings have ZooKeeper's keys and no " + ROLES, ROLES);
        } else if (live != null && live.features().getOrDefault(FeatureSteps.METADATA, 0) == 0) {
            return of("Your cluster reports no metadata.version, so it does not run in KRaft mode");
        }
        return Optional.empty();
    }

    private static Optional<ZooKeeperSign> of(String words, String... keys) {
        return Optional.of(new ZooKeeperSign(words, List.of(keys)));
    }

    /** The address may be given at the start, outside the file. */
    private static boolean hasOnlyZooKeepersKeys(Map<String, String> file) {
        return file.keySet().stream().anyMatch(key -> key.startsWith("zookeeper."))
                && !sets(file, ROLES)
                && !sets(file, "node.id");
    }

    private static boolean sets(Map<String, String> file, String key) {
        return !file.getOrDefault(key, "").isEmpty();
    }
}
