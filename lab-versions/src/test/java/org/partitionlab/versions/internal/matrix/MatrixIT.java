package org.partitionlab.versions.internal.matrix;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.partitionlab.course.internal.catalog.ExerciseFolder;
import org.partitionlab.versions.internal.BrokerSettings;
import org.partitionlab.versions.internal.KafkaRelease;

class MatrixIT {
    private static final Path ROOT = Path.of("").toAbsolutePath().getParent();

    @TempDir
    Path folder;

    private MatrixReport run(String settings) throws Exception {
        BrokerSettings own = BrokerSettings.read(Files.writeString(folder.resolve("server.properties"), settings));
        return new Matrix(ROOT, List.of(ExerciseFolder.named(ROOT, "1")), own, progress -> {})
                .run(
                        List.of(KafkaRelease.own()),
                        Baseline.read(ROOT.resolve("config/kafka-baseline.json")),
                        folder.resolve("matrix"));
    }

    @Test
    void aChangedBrokerSettingIsReportedAsDriftByName() throws Exception {
        MatrixReport report = run("log.retention.hours=24");

        assertThat(report.passed()).isTrue();
        assertThat(report.drift())
                .extracting(ObservationChange::name, ObservationChange::before, ObservationChange::after)
                .containsExactly(org.assertj.core.groups.Tuple.tuple(
                        "01-default-partitions: default retention.ms", "604800000", "86400000"));
        assertThat(report.exitStatus(false)).isOne();
    }

    @Test
    void aSettingThatKafkaRefusesMeansThatItCouldNotRun() throws Exception {
        MatrixReport report = run("log.retention.hours=long");

        assertThat(report.exitStatus(false)).isEqualTo(2);
        assertThat(report.text()).contains("Invalid value long for configuration log.retention.hours");
    }
}
