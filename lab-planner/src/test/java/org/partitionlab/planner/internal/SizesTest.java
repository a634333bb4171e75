package org.partitionlab.planner.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.partitionlab.layout.Partition;
import org.partitionlab.planner.internal.check.HealthReport;
import org.partitionlab.planner.internal.check.StorageCheck;
import org.partitionlab.planner.internal.model.ClusterState;
import org.partitionlab.planner.internal.model.FillLimit;
import org.partitionlab.planner.internal.model.Percent;
import org.partitionlab.planner.internal.model.Usage;
import org.partitionlab.planner.internal.read.SizesText;
import org.partitionlab.support.internal.LabException;

/** The output of {@code kafka-log-dirs.sh}, and the options that go with it. */
class SizesTest {
    private static final String PROSE =
            "Querying brokers for log directories information\nReceived log directory information from brokers 1,2\n";
    private static final ClusterState STATE = ClusterState.of(
            List.of(Partition.of("pay-eu", 0, List.of(1, 2)), Partition.of("pay-eu", 1, List.of(2, 1))), List.of());
    private static final String ONE =
            broker(1, dir("/a", replica("pay-eu-0", 5_000_000_000L, false), replica("pay-eu-1", 20, false)), dir("/b"));
    private static final String TWO =
            broker(2, dir("/a", replica("pay-eu-0", 4_000_000_000L, false), replica("pay-eu-1", 20, false)));
    private static final String CLEAN = PROSE + json(ONE, TWO);

    private static String replica(String name, long size, boolean future) {
        return "{\"partition\":\"%s\",\"size\":%d,\"offsetLag\":0,\"isFuture\":%b}".formatted(name, size, future);
    }

    private static String dir(String path, String... replicas) {
        return "{\"partitions\":[%s],\"error\":null,\"logDir\":\"%s\"}".formatted(String.join(",", replicas), path);
    }

    private static String broker(int id, String... dirs) {
        return "{\"broker\":%d,\"logDirs\":[%s]}".formatted(id, String.join(",", dirs));
    }

    private static String json(String... brokers) {
        return "{\"brokers\":[%s],\"version\":1}\n".formatted(String.join(",", brokers));
    }

    private static ClusterState read(String text) {
        return SizesText.addTo(STATE, text, "sizes.txt", FillLimit.DEFAULT);
    }

    private static List<Long> bytes(ClusterState state) {
        Usage usage = Usage.of(state);
        return usage.disks().stream().map(usage::on).toList();
    }

    static Stream<String> sameSizes() {
        return Stream.of(
                CLEAN,
                json(ONE, TWO),
                "$ kafka-log-dirs.sh --describe\r\n" + CLEAN.replace("\n", "\r\n") + "$ ",
                CLEAN.replaceAll("(?m)^", "kafka-1  | "),
                CLEAN.replace(",\"", ",\n  \"").replace("\":", "\": "),
                CLEAN.replace("5000000000", "5e+09"),
                json(ONE) + json(TWO),
                CLEAN + CLEAN,
                "{\"version\":1,\"brokers\":[" + TWO + "," + ONE + "]}",
                CLEAN.replace(dir("/b"), dir("/b", replica("pay-eu-0", 700, true))));
    }

    @ParameterizedTest
    @MethodSource("sameSizes")
    void everyFormGivesTheSameBytes(String text) {
        ClusterState state = read(text);

        assertThat(bytes(state)).containsExactly(5_000_000_020L, 0L, 4_000_000_020L);
        assertThat(state.warnings()).isEmpty();
        assertThat(StorageCheck.unknownSizes(state)).isEmpty();
    }

    @Test
    void aFileThatIsCutOffAnywhereIsRefused() {
        for (int end = 0; end < CLEAN.strip().length(); end++) {
            String cut = CLEAN.substring(0, end);
            assertThatThrownBy(() -> read(cut), "%s", cut)
                    .isInstanceOf(LabException.class)
                    .hasMessageMatching(end < 40 ? "sizes.txt .*" : "(?s)sizes.txt.*cut (short|off).*");
        }
        assertThatThrownBy(() -> read(CLEAN.substring(PROSE.length() + 20)))
                .hasMessageContaining("lacks the start of its JSON");
        assertThatThrownBy(() -> read(PROSE + json(ONE))).hasMessageContaining("no disk of broker 2");
    }

    @Test
    void sizesOfAnotherClusterAreRefused() {
        assertThatThrownBy(() -> read(CLEAN.replace("pay-eu", "orders")))
                .hasMessageContainingAll("another cluster", "orders");
        assertThatThrownBy(() -> read(json(ONE, TWO.replace("\"broker\":2", "\"broker\":5"))))
                .hasMessageContainingAll("another cluster", "pay-eu-0 on broker 5");
    }

    @Test
    void whatIsAmbiguousOrOtherIsRefusedWithItsCause() {
        assertThatThrownBy(() -> read(CLEAN + CLEAN.replace(":20,", ":21,")))
                .hasMessageContaining("two sizes for pay-eu-1");
        assertThatThrownBy(() -> read(CLEAN.replace(":20,", ":\"20 MB\","))).hasMessageContaining("no number of bytes");
        assertThatThrownBy(() -> read(CLEAN.replace(":20,", ":-1,"))).hasMessageContaining("no number of bytes");
        assertThatThrownBy(() -> read(Samples.text("after-restart.txt"))).hasMessageContaining("belongs to --from");
    }

    @Test
    void aReplicaWithNoSizeIsNamedAndNotTakenForZero() {
        ClusterState state = read(json(ONE));

        assertThat(Usage.of(state).onBroker(2)).isEqualTo(5_000_000_020L);
        assertThat(StorageCheck.unknownSizes(state))
                .singleElement()
                .asString()
                .contains("pay-eu-0 on broker 2, pay-eu-1 on broker 2");
    }

    @Test
    void showHasBytesByDiskTheFullestDiskAndTheLargestPartitions() {
        ClusterState state = SizesText.addTo(STATE, CLEAN, "sizes.txt", Sized.capacity("10G", "2=4.2G"));

        assertThat(HealthReport.report(state, List.of(), false))
                .contains("""
                        broker   bytes    fill    capacity   disk
                        1        5.0 GB
                                 5.0 GB   50.0%   10.0 GB    /a
                                 0 B      0.0%    10.0 GB    /b
                        2        4.0 GB   95.2%   4.2 GB     /a

                        The fullest disk is /a on broker 2, with 4.0 GB (95.2% full).
                        The largest partitions: pay-eu-0 (5.0 GB), pay-eu-1 (20 B).
                        """)
                .contains(
                        "- Past --max-fill 90%: /a on broker 2 (95.2%).",
                        "- Uneven bytes", "- Brokers whose disks are uneven: 1.");
    }

    @ParameterizedTest
    @CsvSource({
        "2T, 2000000000000",
        "1.5 TB, 1500000000000",
        "500gb, 500000000000",
        "100Gi, 107374182400",
        "1TiB, 1099511627776",
        "20000000, 20000000"
    })
    void aCapacityIsReadAsPeopleWriteIt(String text, long bytes) {
        assertThat(Sized.capacity(text).everyDisk()).hasValue(bytes);
    }

    @ParameterizedTest
    @ValueSource(strings = {"500", "1,5T", "1=", "big", "1=2T,1=3T", "1T,2T", "-1T", "x=1T", "50.000"})
    void aCapacityThatMayMeanAnythingIsRefused(String text) {
        assertThatThrownBy(() -> Sized.capacity(text.split(","))).hasMessageStartingWith("--capacity");
    }

    @Test
    void aPercentageMayHaveItsSignButMustNotLookLikeAFraction() {
        assertThat(Stream.of("7.5", "7.5%", "7,5 %").map(text -> Percent.parse(text, "--tolerance")))
                .containsOnly(0.075);
        assertThat(Percent.parse("0.5%", "--tolerance")).isEqualTo(0.005);
        assertThatThrownBy(() -> Percent.parse("0.9", "--max-fill")).hasMessageContaining("Write 90% or 0.9%");
        assertThatThrownBy(() -> Percent.parse("110", "--max-fill")).hasMessageContaining("up to 100%");
    }
}
