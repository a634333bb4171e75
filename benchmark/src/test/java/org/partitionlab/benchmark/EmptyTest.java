package org.partitionlab.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

/** The least that {@code mvn test -pl} can cost, to set an exercise's time beside. */
class EmptyTest {
    @Test
    void mavenRunsATest() {
        assertThat(Runtime.version().feature()).isGreaterThanOrEqualTo(17);
    }
}
