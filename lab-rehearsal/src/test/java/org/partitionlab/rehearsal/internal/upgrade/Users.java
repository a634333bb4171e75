package org.partitionlab.rehearsal.internal.upgrade;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.partitionlab.rehearsal.internal.settings.GivenSettings;

/** Users' clusters, as they are given in files. */
final class Users {
    private Users() {}

    static GivenSettings file(Map<String, String> lines) {
        return new GivenSettings(
                new TreeMap<>(lines)
                        .entrySet().stream()
                                .map(line -> new GivenSettings.Entry(
                                        "", GivenSettings.Place.FILE, line.getKey(), line.getValue()))
                                .toList(),
                List.of());
    }

    static UserCluster with(Map<String, String> brokers) {
        return with(brokers, UserCluster.Topics.NONE);
    }

    static UserCluster with(Map<String, String> brokers, UserCluster.Topics topics) {
        return new UserCluster(file(brokers), null, topics, null, List.of());
    }

    static UserCluster.Topic topic(String key, Object value) {
        return new UserCluster.Topic(3, Map.of(key, value.toString()));
    }
}
