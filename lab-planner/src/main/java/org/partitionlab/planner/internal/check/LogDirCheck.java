package org.partitionlab.planner.internal.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.partitionlab.planner.internal.model.ClusterState;
import org.partitionlab.planner.internal.model.Disk;
import org.partitionlab.planner.internal.model.DiskWish;
import org.partitionlab.planner.internal.model.Finding;
import org.partitionlab.planner.internal.model.Plan;
import org.partitionlab.planner.internal.model.Storage;
import org.partitionlab.support.internal.Phrases;

/** Holds a plan's {@code log_dirs} against a state. */
public final class LogDirCheck {
    private LogDirCheck() {}

    /** An error for each that Kafka would refuse, or whose result could not be read back. */
    public static List<Finding> forApply(Plan plan, ClusterState state) {
        return findings(plan, state.storage(), true);
    }

    /** Only what Kafka would refuse is an error. */
    public static List<Finding> forLint(Plan plan, @Nullable ClusterState state) {
        if (state != null && (state.live() || state.storage().known())) {
            return findings(plan, state.storage(), false);
        }
        String unchecked = "It names log directories, which only a running cluster or --sizes can check.";
        return plan.disks().isEmpty() ? List.of() : List.of(Finding.warning("", unchecked));
    }

    private static List<Finding> findings(Plan plan, Storage storage, boolean forApply) {
        List<Finding> findings = new ArrayList<>();
        for (DiskWish wish : plan.disks()) {
            boolean fatal = forApply || storage.brokers().contains(wish.broker());
            obstacle(wish, storage).ifPresent(reason -> findings.add(new Finding(fatal, wish.name(), reason)));
        }
        return findings;
    }

    /** Why the replica cannot be put on that disk now. */
    public static Optional<String> obstacle(DiskWish wish, Storage storage) {
        String named = "log_dirs names " + wish.disk();
        List<Disk> disks = storage.disksOf(wish.broker());
        Optional<Disk> disk = storage.find(wish.disk()).filter(Disk::working);
        if (disks.isEmpty()) {
            return Optional.of(
                    named + ", whose log directories cannot be read. Write \"any\" to let the broker choose.");
        }
        if (disk.isEmpty()) {
            List<String> working =
                    disks.stream().filter(Disk::working).map(Disk::path).toList();
            return Optional.of(named + ", whose working log directories are: " + Phrases.some(working) + ".");
        }
        return disk.filter(any -> any.cordoned() && !any.replicas().containsKey(wish.topicPartition()))
                .map(any -> named + ", which is cordoned.");
    }
}
