package org.partitionlab.rehearsal.internal.upgrade;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.partitionlab.rehearsal.internal.settings.GivenSettings;
import org.partitionlab.rehearsal.internal.settings.KeyNames;

class GuardsTest {
    @Test
    void aKeyIsNamedOnlyAsAWholeWord() {
        assertThat(KeyNames.in(
                        "Invalid value 1 for configuration log.segment.bytes: see retention.ms.",
                        List.of("segment.bytes", "log.segment.bytes", "retention.ms")))
                .containsExactly("log.segment.bytes", "retention.ms");
    }

    @Test
    void aCombinedNodesFileIsTheControllersToo() {
        Map<String, String> file = Map.of("process.roles", "broker,controller", "min.insync.replicas", "2");
        GivenSettings own = Users.file(Map.of("num.partitions", "3"));

        assertThat(Users.with(file).settings(Part.CONTROLLER)).isEqualTo(file);
        assertThat(new UserCluster(Users.file(file), own, UserCluster.Topics.NONE, null, List.of())
                        .settings(Part.CONTROLLER))
                .containsOnlyKeys("num.partitions");
        assertThat(Users.with(Map.of("min.insync.replicas", "2")).settings(Part.CONTROLLER))
                .isEmpty();
    }
}
