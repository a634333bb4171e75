package org.partitionlab.planner.internal;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.kafka.common.TopicPartition;
import org.partitionlab.layout.Layout;
import org.partitionlab.planner.internal.check.HealthReport;
import org.partitionlab.planner.internal.lint.Lint;
import org.partitionlab.planner.internal.model.ClusterState;
import org.partitionlab.planner.internal.model.Disk;
import org.partitionlab.planner.internal.model.FillLimit;
import org.partitionlab.planner.internal.model.LiveFacts;
import org.partitionlab.planner.internal.model.Move;
import org.partitionlab.planner.internal.model.Plan;
import org.partitionlab.planner.internal.model.Storage;
import org.partitionlab.planner.internal.read.PlanText;
import org.partitionlab.planner.internal.read.StateText;
import org.partitionlab.support.internal.UserText;

/** The files in {@code inputs}, and short ways to plan and lint them. */
final class Samples {
    private Samples() {}

    static String text(String file) {
        return UserText.read(Path.of("src/test/resources/inputs", file));
    }

    static ClusterState state(String file) {
        return StateText.read(text(file), file);
    }

    /** As if {@code --describe} had shown it, with these settings by topic. */
    static ClusterState described(Layout layout, Map<String, Map<String, String>> settings) {
        return new ClusterState(
                layout, ClusterState.Source.TOPICS, settings, LiveFacts.NONE, Storage.NONE, Map.of(), List.of());
    }

    static List<String> health(ClusterState state) {
        return HealthReport.findings(state, state.layout());
    }

    static String lint(ClusterState state, Move... moves) {
        return Lint.of(PlanText.read(new Plan(List.of(moves)).json(), "plan"), state, List.of(), Map.of())
                .text();
    }

    /** As if a running cluster had told it, with these log directories. */
    static ClusterState live(ClusterState state, Map<Integer, Map<String, Set<TopicPartition>>> logDirs) {
        List<Disk> disks = new ArrayList<>();
        logDirs.forEach((broker, dirs) -> dirs.forEach((path, held) -> disks.add(new Disk(
                new Disk.Id(broker, path),
                true,
                false,
                held.stream().collect(Collectors.toMap(id -> id, id -> 1000L)),
                Map.of(),
                null))));
        return new ClusterState(
                state.layout(),
                ClusterState.Source.CLUSTER,
                state.topicSettings(),
                LiveFacts.NONE,
                new Storage(disks, FillLimit.DEFAULT),
                Map.of(),
                List.of());
    }
}
