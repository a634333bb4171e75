package org.partitionlab.runner.internal.matrix;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.partitionlab.course.internal.ExerciseFolder;
import org.partitionlab.runner.internal.KafkaRelease;

class MatrixIT {
    private static final Path ROOT = Path.of("").toAbsolutePath().getParent();

    @TempDir
    Path folder;

    private Report run(String settings) throws Exception {
        BrokerSettings own = BrokerSettings.read(Files.writeString(folder.resolve("server.properties"), settings));
        return new Matrix(ROOT, List.of(ExerciseFolder.named(ROOT, "1")), own, progress -> {})
                .run(
                        List.of(KafkaRelease.own()),
                        Baseline.read(ROOT.resolve("config/kafka-baseline.json")),
                        folder.resolve("matrix"));
    }

    @Test
    void aChangedBrokerSettingIsReportedAsDriftByName() throws Exception {
        Report report = run("log.retention.hours=24");

        assertThat(report.passed()).isTrue();
        assertThat(report.drift())
                .extracting(Change::name, Change::before, Change::after)
                .containsExactly(org.assertj.core.groups.Tuple.tuple(
                        "01-default-partitions: default retention.ms", "604800000", "86400000"));
        assertThat(report.exitStatus(false)).isOne();
    }

    @Test
    void aSettingThatKafkaRefusesMeansThatItCouldNotRun() throws Exception {
        Report report = run("log.retention.hours=long");

        assertThat(report.exitStatus(false)).isEqualTo(2);
        assertThat(report.text()).contains("Invalid value long for configuration log.retention.hours");
    }
}
