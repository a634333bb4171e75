package org.partitionlab.planner.internal.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.apache.kafka.common.TopicPartition;
import org.jspecify.annotations.Nullable;
import org.partitionlab.planner.internal.model.ClusterState;
import org.partitionlab.planner.internal.model.Finding;
import org.partitionlab.planner.internal.read.PlanText.NamedLogDir;
import org.partitionlab.support.internal.Phrases;

/** Holds a plan's {@code log_dirs} against a state. {@code apply} moves replicas between brokers, not between disks. */
public final class LogDirCheck {
    private static final String USE_KAFKAS_TOOL =
            " Run this plan with kafka-reassign-partitions.sh --execute, or write \"any\" to let the broker choose.";

    private LogDirCheck() {}

    /** An error for each that would not hold after an apply. */
    public static List<Finding> forApply(List<NamedLogDir> named, ClusterState state) {
        return findings(named, state, true);
    }

    /** Only what Kafka would refuse is an error, since Kafka's own tool does move replicas between disks. */
    public static List<Finding> forLint(List<NamedLogDir> named, @Nullable ClusterState state) {
        if (state != null && state.live()) {
            return findings(named, state, false);
        }
        String unchecked = "It names log directories, which only a running cluster can check."
                + " apply refuses a plan that needs a replica put on a certain disk.";
        return named.isEmpty() ? List.of() : List.of(Finding.warning("", unchecked));
    }

    private static List<Finding> findings(List<NamedLogDir> named, ClusterState state, boolean forApply) {
        List<Finding> findings = new ArrayList<>();
        for (NamedLogDir dir : named) {
            String name = dir.partition().toString();
            String wish = "log_dirs names " + dir.path() + " on broker " + dir.broker();
            var dirs = state.facts().logDirs().getOrDefault(dir.broker(), Map.of());
            if (dirs.isEmpty()) {
                findings.add(new Finding(
                        forApply, name, wish + ", whose log directories cannot be read." + USE_KAFKAS_TOOL));
            } else if (!dirs.containsKey(dir.path())) {
                String working = Phrases.some(new TreeSet<>(dirs.keySet()));
                findings.add(Finding.error(name, wish + ", whose working log directories are: " + working + "."));
            } else if (!isMet(dir, dirs)) {
                String cannot = ", and apply cannot put a replica on a certain disk.";
                findings.add(new Finding(forApply, name, wish + cannot + USE_KAFKAS_TOOL));
            }
        }
        return findings;
    }

    /** The replica is there, or will be, since the broker has no other directory. */
    private static boolean isMet(NamedLogDir dir, Map<String, Set<TopicPartition>> dirs) {
        // A replica that is on its way from one disk to another is listed in both.
        List<String> places = dirs.entrySet().stream()
                .filter(any -> any.getValue().contains(dir.partition()))
                .map(Map.Entry::getKey)
                .toList();
        return dirs.size() == 1 || places.equals(List.of(dir.path()));
    }
}
