package org.partitionlab.planner.internal.live;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ThrottleRateTest {

    @ParameterizedTest
    @CsvSource({
        "50000000, 50000000",
        "50M, 50000000",
        "50m, 50000000",
        "1.5 MB/s, 1500000",
        "1kB, 1000",
        "4.1M, 4100000",
        "1G/s, 1000000000"
    })
    void aRateIsInBytes(String text, long bytes) {
        assertThat(ThrottleRate.parse(text)).hasValue(bytes);
    }

    @ParameterizedTest
    @ValueSource(strings = {"400Mb/s", "400mb", "400 Mbps", "1Gbit/s", "8000b", "400Mib/s"})
    void aRateThatMayBeInBitsIsRefusedAsAmbiguous(String text) {
        assertThatThrownBy(() -> ThrottleRate.parse(text)).hasMessageContainingAll("ambiguous", "B/s", "divide by 8");
    }

    @ParameterizedTest
    @ValueSource(strings = {"50.000", "50,000", "0", "-1", "fast"})
    void whatIsNoWholeNumberOfBytesIsRefused(String text) {
        assertThatThrownBy(() -> ThrottleRate.parse(text)).hasMessageContaining("Give bytes a second");
    }
}
