package org.partitionlab.cluster.internal.terminal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** No tool runs here, so a guard that failed would still reach nothing. */
class ToolArgumentsTest {
    private static final Addresses LAB = new Addresses(
            Map.of(1, "127.0.0.1:20001", 2, "127.0.0.1:20002"),
            List.of("127.0.0.1:20001", "127.0.0.1:20002"),
            "127.0.0.1:20000",
            Map.of());

    @TempDir
    Path folder;

    private String aim(String command) throws Exception {
        List<String> words = CommandParser.parse(command).words();
        return String.join(
                " ",
                ToolArguments.aim(
                        ToolNames.find(words), words.subList(1, words.size()), LAB, new WorkingFolder(folder)));
    }

    @ParameterizedTest
    @CsvSource(
            delimiterString = " => ",
            value = {
                "kafka-topics --list => --list --bootstrap-server 127.0.0.1:20001,127.0.0.1:20002",
                "kafka-topics --bootstrap-server localhost:9092 => --bootstrap-server 127.0.0.1:20001,127.0.0.1:20002",
                "kafka-topics --bootstrap-server=localhost:9093 => --bootstrap-server=127.0.0.1:20002",
                "kafka-topics --bootstrap-server localhost:20001 => --bootstrap-server 127.0.0.1:20001",
                "kafka-features describe => --bootstrap-server 127.0.0.1:20001,127.0.0.1:20002 describe",
                "kafka-producer-perf-test --producer-props bootstrap.servers=:9093"
                        + " => --producer-props bootstrap.servers=127.0.0.1:20002",
                "kafka-cluster cluster-id -b :9093 => cluster-id -b 127.0.0.1:20002",
                "kafka-reassign-partitions --broker-list 1,2 --bootstrap-server :9093 => --broker-list 1,2"
                        + " --bootstrap-server 127.0.0.1:20002"
            })
    void theUsualAddressStandsForTheLab(String command, String aimed) throws Exception {
        assertThat(aim(command)).isEqualTo(aimed);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "kafka-topics --bootstrap-server kafka.invalid:9092",
                "kafka-topics --bootstrap-server localhost:9092,kafka.invalid:9092",
                "kafka-topics -bootstrap-server=localhost:19092",
                "kafka-topics --bootstrap-server localhost:9094",
                "kafka-configs --bootstrap-controller kafka.invalid:9093",
                "kafka-cluster cluster-id -bkafka.invalid:9092",
                "kafka-cluster cluster-id --bootstrap-s kafka.invalid:9092",
                "kafka-cluster cluster-id -C kafka.invalid:9093",
                "kafka-get-offsets --broker-l kafka.invalid:9092",
                "kafka-producer-perf-test --producer-props acks=1 bootstrap.servers=kafka.invalid:9092",
                "kafka-features --bootstrap-server kafka.invalid:9092 describe",
                "kafka-console-producer --producer-property bootstrap.servers=kafka.invalid:9092",
                "kafka-console-consumer --command-property=bootstrap.servers=kafka.invalid:9092",
                "kafka-topics --command-config client.properties",
                "kafka-topics --zookeeper localhost:2181"
            })
    void anyOtherAddressIsRefused(String command) throws Exception {
        Files.writeString(folder.resolve("client.properties"), "bootstrap.servers : kafka.invalid:9092");

        assertThatThrownBy(() -> aim(command))
                .isInstanceOf(Refusal.class)
                .hasMessageFindingMatch("localhost:9092|Leave it out|Remove that line");
    }
}
