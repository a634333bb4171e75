package org.partitionlab.rehearsal.internal.upgrade;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.partitionlab.rehearsal.internal.bridge.ReleaseApi;

/** What the rehearsal wants of a node: the user's settings, and a release. */
final class RolledNode {

    static final String PATIENCE = "initial.broker.registration.timeout.ms";

    private final Node id;
    private final Map<String, String> own;
    private ReleaseApi release;
    private @Nullable Duration patience;

    private RolledNode(Node id, Map<String, String> own, ReleaseApi release) {
        this.id = id;
        this.own = own;
        this.release = release;
    }

    /** The controllers, and then the brokers. */
    static List<RolledNode> all(Setup setup, ReleaseApi release) {
        List<RolledNode> nodes = new ArrayList<>();
        for (List<Node> ofOneRole : List.of(Node.CONTROLLERS, Node.BROKERS)) {
            Map<String, String> shared = new TreeMap<>(setup.of(ofOneRole.get(0).part()));
            ofOneRole.forEach(id -> nodes.add(new RolledNode(id, shared, release)));
        }
        return List.copyOf(nodes);
    }

    Node id() {
        return id;
    }

    /** The user's settings. The map is live, and the nodes of one role share it. */
    Map<String, String> own() {
        return own;
    }

    /** Shortens the time for which a broker that cannot join keeps trying. */
    void giveUpAfter(Duration time) {
        patience = time;
    }

    Optional<Duration> patience() {
        return Optional.ofNullable(patience);
    }

    /** The release that it was last started on, with or without success. */
    ReleaseApi release() {
        return release;
    }

    void moveTo(ReleaseApi next) {
        release = next;
    }
}
