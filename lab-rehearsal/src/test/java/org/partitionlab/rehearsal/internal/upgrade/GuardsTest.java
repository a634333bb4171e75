package org.partitionlab.rehearsal.internal.upgrade;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.partitionlab.rehearsal.internal.settings.GivenSettings;
import org.partitionlab.rehearsal.internal.settings.KeyNames;

class GuardsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            min.insync.replicas            | 2              | 1              | true
            min.insync.replicas            | 2              | 10             | false
            unclean.leader.election.enable | false          | true           | true
            unclean.leader.election.enable | true           | false          | false
            retention.ms                   | -1             | 604800000      | true
            retention.ms                   | 604800000      | -1             | false
            retention.bytes                | 2000           | 1000           | true
            cleanup.policy                 | compact        | compact,delete | true
            cleanup.policy                 | delete         | compact        | true
            cleanup.policy                 | compact,delete | compact        | false
            segment.bytes                  | 2000           | 1000           | false
            """)
    void aSettingIsWeakerIfItCanCostRecords(String key, String was, String now, boolean weaker) {
        assertThat(SettingWatch.isWeaker(key, was, now)).isEqualTo(weaker);
    }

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
