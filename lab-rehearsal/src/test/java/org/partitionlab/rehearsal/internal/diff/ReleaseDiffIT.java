package org.partitionlab.rehearsal.internal.diff;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import org.junit.jupiter.api.Test;
import org.partitionlab.rehearsal.internal.TestedReleases;

class ReleaseDiffIT {
    @Test
    void whatCanBreakComesFirstAndChangesOfFormAreLeftOut() {
        ReleaseDiff diff = ReleaseDiff.between(TestedReleases.OLDEST, TestedReleases.NEWEST);

        assertThat(diff.differences())
                .contains(
                        new Difference(
                                Difference.Kind.NARROWED,
                                "topic",
                                "segment.bytes",
                                "[14,...] -> [1048576,...]: 14 is refused"),
                        new Difference(Difference.Kind.SETTING_GONE, "broker", "zookeeper.connect", ""),
                        new Difference(Difference.Kind.DEFAULT, "producer", "linger.ms", "0 -> 5"),
                        new Difference(Difference.Kind.REQUEST_DROPPED, "", "Fetch", "v0 to v17 -> v4 to v18"),
                        new Difference(Difference.Kind.OPTION_GONE, "kafka-console-consumer.sh", "--whitelist", ""),
                        new Difference(Difference.Kind.SETTING_DEPRECATED, "broker", "broker.id", ""),
                        new Difference(
                                Difference.Kind.OPTION_DEPRECATED, "kafka-leader-election.sh", "--admin.config", ""),
                        new Difference(Difference.Kind.OPTION_NEW, "kafka-cluster.sh", "api-versions", ""),
                        new Difference(Difference.Kind.OPTION_NEW, "kafka-cluster.sh", "--command-config", ""))
                .noneMatch(one -> one.name().equals("log.dir") && one.kind() == Difference.Kind.DEFAULT)
                .noneMatch(one ->
                        one.name().equals("--bootstrap-server") && one.kind() == Difference.Kind.OPTION_DEPRECATED)
                .isSortedAccordingTo(Comparator.comparing(one -> !one.kind().canBreak()));
    }
}
