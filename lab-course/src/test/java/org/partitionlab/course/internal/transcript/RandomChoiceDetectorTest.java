package org.partitionlab.course.internal.transcript;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.partitionlab.course.internal.record.Entry;

class RandomChoiceDetectorTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        kafka-topics.sh --create --topic a                        | kafka-topics.sh --describe | any | PLACEMENT
        bin/kafka-topics --alter --topic a --partitions=3         | kafka-topics.sh --describe | any | PLACEMENT
        kafka-topics.sh --create --topic a --replica-assignment 1 | kafka-topics.sh --describe | any |
        kafka-topics.sh --create --topic a                        | kafka-topics.sh --list     | a   |
        kafka-topics.sh --create --topic a                        | kafka-topics.sh --describe | ''  |
        kafka-get-offsets.sh --topic a --partitions 0             | kafka-topics.sh --describe | any |
        kafka-topics.sh --describe --topic no--create             | kafka-topics.sh --describe | any |
        settle | kafka-leader-election.sh --all-topic-partitions  | __consumer_offsets-0 | PLACEMENT
        settle | kafka-reassign-partitions.sh --generate          | any                  | PROPOSAL
        settle | kafka-log-dirs.sh --describe                     | any                  | ORDER
        settle | kafka-console-consumer.sh --topic a              | logDirs              |
        """)
    void aCommandVariesByWhatWasAskedOfKafka(
            String earlier, String command, String output, RandomChoiceDetector.Choice choice) {
        var detector = new RandomChoiceDetector();
        detector.in(new Entry.Command(earlier, "", "", 0));

        assertThat(detector.in(new Entry.Command(command, "", output, 0))).isEqualTo(Optional.ofNullable(choice));
    }
}
