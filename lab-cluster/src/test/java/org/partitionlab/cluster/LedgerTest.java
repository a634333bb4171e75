package org.partitionlab.cluster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LedgerTest {

    private final Ledger ledger = new Ledger("id-", 8);
    private final Reading reading = ledger.newReading();

    @Test
    void onlyWhatWasAcknowledgedAndNotSeenIsMissing() {
        Stream.of(Ledger.Fate.values()).forEach(fate -> ledger.note(ledger.next(), fate));
        ledger.note(ledger.next(), Ledger.Fate.ACKNOWLEDGED);
        reading.saw("id-12", "key");

        assertThat(reading.missing(ledger.entries(Ledger.Fate.ACKNOWLEDGED)))
                .extracting(Ledger.Entry::value)
                .containsExactly("id-9");
    }

    @Test
    void aRepeatIsADoubleAndNoDisorderAndEachSequenceHasItsOwnOrder() {
        IntStream.range(0, 5).forEach(unused -> ledger.next());
        Stream.of("id-9", "id-11", "id-9", "id-9", "id-10").forEach(value -> reading.saw(value, "a"));
        reading.saw("id-8", "b");

        assertThat(reading.doubled()).containsExactly("id-9");
        assertThat(reading.outOfOrder()).containsExactly("id-10");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "id-", "id-7", "id-9", "id-08", "id-8 ", "id--8", "id-99999999999", "8"})
    void otherTextIsPassedOver(String text) {
        ledger.next();
        reading.saw(text, "a");

        assertThat(reading.seen()).isEmpty();
        assertThatThrownBy(() -> ledger.note(text, Ledger.Fate.FAILED)).hasMessageContaining("not a value");
    }
}
