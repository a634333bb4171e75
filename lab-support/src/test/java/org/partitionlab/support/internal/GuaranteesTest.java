package org.partitionlab.support.internal;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GuaranteesTest {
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
        assertThat(Guarantees.isWeaker(key, was, now)).isEqualTo(weaker);
    }

    @ParameterizedTest
    @CsvSource({
        "max.message.bytes, 1048588, 1000, true",
        "max.message.bytes, 1048588, 2000000, false",
        "message.timestamp.before.max.ms, 9223372036854775807, 0, true",
        "segment.bytes, 2000, 1000, false"
    })
    void aLowerLimitRefusesMoreRecords(String key, String was, String now, boolean refuses) {
        assertThat(Guarantees.refusesMore(key, was, now)).isEqualTo(refuses);
    }
}
