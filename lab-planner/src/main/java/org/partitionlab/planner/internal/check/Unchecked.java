package org.partitionlab.planner.internal.check;

import java.util.ArrayList;
import java.util.List;
import org.partitionlab.planner.internal.model.ClusterState;
import org.partitionlab.planner.internal.model.Storage;
import org.partitionlab.support.internal.Phrases;

/** What a state does not show, so that no verdict on it claims more than was seen. */
public final class Unchecked {
    private Unchecked() {}

    /** Whether each partition's leader, ISR and minimum were seen, and nothing of a live cluster was withheld. */
    static boolean showsEveryPartition(ClusterState state) {
        return state.source() != ClusterState.Source.SOME_PARTITIONS
                && state.facts().hidden().isEmpty()
                && state.warnings().isEmpty()
                && state.layout().topics().stream().allMatch(state::knowsSettings);
    }

    /** A line, or nothing if the state shows everything. The flags say what the user has given beside it. */
    public static String in(ClusterState state, boolean racksGiven, boolean brokersGiven) {
        List<String> parts = new ArrayList<>();
        if (state.source() == ClusterState.Source.REPLICA_LISTS) {
            parts.add("leaders and in-sync replicas");
        }
        List<String> withoutSettings = state.layout().topics().stream()
                .filter(topic -> !state.knowsSettings(topic))
                .toList();
        Phrases.naming("min.insync.replicas and throttles of ", withoutSettings, "")
                .ifPresent(parts::add);
        if (!state.live()) {
            parts.add("the brokers' throttles and cordons");
        }
        Storage storage = state.storage();
        if (!state.live() && !storage.known()) {
            parts.add("bytes (add them with --sizes)");
        } else if (storage.disks().stream()
                .anyMatch(disk -> disk.working() && storage.volumeOf(disk.id()).isEmpty())) {
            parts.add("the disks' fill (add their size with --capacity)");
        }
        if (!state.live() && !racksGiven) {
            parts.add("racks (add them with --racks)");
        }
        if (!state.knowsBrokers() && !brokersGiven && !storage.known()) {
            parts.add("empty brokers (add them with --brokers)");
        }
        return parts.isEmpty()
                ? ""
                : "Not checked, because the state does not show them: " + String.join("; ", parts) + ".\n";
    }
}
