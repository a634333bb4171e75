package org.partitionlab.planner.internal.live;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.partitionlab.planner.internal.model.ClusterState;

/** Whose settings are meant. */
public record Owner(Kind kind, String name) {

    /** Owns the dynamic settings that hold for every broker. */
    static final Owner ALL_BROKERS = new Owner(Kind.ALL_BROKERS, "<default>");

    enum Kind {
        TOPIC,
        BROKER,
        ALL_BROKERS
    }

    /** An owner's settings as they were read, and as they are to be. */
    public record Change(Owner owner, Map<String, String> from, Map<String, String> to) {

        /** The throttles that differ. The planner changes no other setting. */
        List<String> keys() {
            return owner.throttles().stream()
                    .filter(key -> !Objects.equals(from.get(key), to.get(key)))
                    .toList();
        }
    }

    static Owner topic(String name) {
        return new Owner(Kind.TOPIC, name);
    }

    static Owner broker(int id) {
        return new Owner(Kind.BROKER, Integer.toString(id));
    }

    int brokerId() {
        return Integer.parseInt(name);
    }

    List<String> throttles() {
        return kind == Kind.TOPIC ? ClusterState.TOPIC_THROTTLES : ClusterState.BROKER_THROTTLES;
    }

    Map<String, String> throttlesIn(Map<String, String> settings) {
        Map<String, String> own = new TreeMap<>(settings);
        own.keySet().retainAll(throttles());
        return own;
    }
}
