package org.partitionlab.support.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class HeapAdviceTest {
    private static final long BYTES = 1_500_000_000;

    @Test
    void itNamesTheVariableThatSetTheHeap() {
        assertThat(HeapAdvice.of(
                        BYTES,
                        Map.of("KAFKA_HEAP_OPTS", "-Xmx420m", "JDK_JAVA_OPTIONS", "-Xmx8g"),
                        List.of("-Xmx8g", "-Xmx420m")))
                .endsWith(" KAFKA_HEAP_OPTS=-Xmx2g ./lab ...");
    }

    @Test
    void aVariableThatThisCommandDoesNotUseIsNotNamed() {
        assertThat(HeapAdvice.of(BYTES, Map.of("KAFKA_HEAP_OPTS", "-Xmx420m"), List.of()))
                .endsWith(" JDK_JAVA_OPTIONS=-Xmx2g ./lab ...");
    }

    @Test
    void otherOptionsInTheVariableStayAndAreNotShown() {
        assertThat(HeapAdvice.of(
                        BYTES, Map.of("KAFKA_OPTS", "-Dtoken=secret -Xmx1g"), List.of("-Dtoken=secret", "-Xmx1g")))
                .endsWith(" KAFKA_OPTS=\"$KAFKA_OPTS -Xmx2g\" ./lab ...");
    }
}
