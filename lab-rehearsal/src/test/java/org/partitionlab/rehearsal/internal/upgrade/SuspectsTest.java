package org.partitionlab.rehearsal.internal.upgrade;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.partitionlab.rehearsal.internal.bridge.ReleaseApi;
import org.partitionlab.rehearsal.internal.inside.InsideRelease;

class SuspectsTest {
    private static final ReleaseApi RELEASE = new InsideRelease();
    private static final TopicGroup TINY = topic("tiny", "segment.bytes", "10");
    private static final TopicGroup ROOMY = topic("roomy", "segment.bytes", "2000000");
    private static final TopicGroup BRIEF = topic("brief", "retention.ms", "1000");
    private static final List<TopicGroup> ALL = List.of(BRIEF, ROOMY, TINY);

    private static TopicGroup topic(String name, String key, String value) {
        return new TopicGroup(name, new UserCluster.Topic(3, Map.of(key, value)), List.of(name));
    }

    @Test
    void theNodesOwnKeyComesBeforeAnyTopic() {
        Suspects suspects = Suspects.in("log.segment.bytes segment.bytes", Set.of("log.segment.bytes"), ALL, RELEASE);

        assertThat(suspects.keys()).containsExactly("log.segment.bytes");
        assertThat(suspects.topics()).isEmpty();
    }

    @Test
    void aRefusedValueComesBeforeAnotherOfTheSameKey() {
        assertThat(Suspects.in("segment.bytes", Set.of(), ALL, RELEASE).topics())
                .containsExactly(TINY);
        assertThat(Suspects.in("segment.bytes", Set.of(), List.of(BRIEF, ROOMY), RELEASE)
                        .topics())
                .containsExactly(ROOMY);
    }

    @Test
    void wordsThatNameNothingSuspectNothing() {
        assertThat(Suspects.in("Error starting LogManager", Set.of("log.segment.bytes"), ALL, RELEASE)
                        .blame())
                .isEqualTo(Suspects.Blame.UNKNOWN);
    }
}
