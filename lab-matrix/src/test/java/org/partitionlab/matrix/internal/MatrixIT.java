package org.partitionlab.matrix.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.partitionlab.cluster.internal.release.KafkaRelease;
import org.partitionlab.course.internal.catalog.ExerciseFolder;
import org.partitionlab.rehearsal.internal.settings.GivenSettings;

class MatrixIT {
    private static final Path ROOT = Path.of("").toAbsolutePath().getParent();

    @TempDir
    Path folder;

    private MatrixReport run(String settings) throws Exception {
        GivenSettings own = GivenSettings.read(Files.writeString(folder.resolve("server.properties"), settings));
        try (CourseRun course = new CourseRun(List.of(ExerciseFolder.named(ROOT, "1")), progress -> {})) {
            return new Matrix(course, own, progress -> {})
                    .run(
                            List.of(KafkaRelease.own()),
                            Baseline.read(ROOT.resolve("config/kafka-baseline.json")),
                            folder.resolve("matrix"));
        }
    }

    @Test
    void aChangedBrokerSettingIsReportedAsDriftByName() throws Exception {
        MatrixReport report = run("log.retention.hours=24\nlog.retention.huors=48");

        assertThat(report.settings()).containsExactly("log.retention.hours");
        assertThat(report.text()).contains("does not know your keys log.retention.huors.");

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
        assertThat(report.text())
                .contains("Invalid value long for configuration log.retention.hours")
                .doesNotContain("No drift");
    }

    @Test
    void aScriptsOutputIsComparedWithoutWhatIsNewInEveryRun() throws Exception {
        Path script = Files.writeString(folder.resolve("mine.sh"), """
                kafka-topics.sh --create --topic orders --replica-assignment 1:2\r
                kafka-topics.sh --describe | grep -o 'TopicId: [^[:space:]]*'\r
                kafka-configs.sh --describe --all --topic orders | grep -o '^ *message.timestamp.after.max.ms=[0-9]*'\r
                kafka-topics.sh --describe | grep -o 'retention.bytes=[0-9]*'\r
                jvm=$$\r
                until ps -ww -o args= -p $jvm | grep -q 'internal.ScriptMain'; do\r
                    jvm=$(ps -o ppid= -p $jvm) || exit\r
                done\r
                echo "settings in its arguments: $(ps -ww -o args= -p $jvm | grep -o 'ScriptMain.*' | grep -c =)"\r
                """);

        GivenSettings settings = GivenSettings.read(Files.writeString(folder.resolve("kafka.env"), """
                KAFKA_LOG_RETENTION_BYTES=777000777
                KAFKA_MONITORING_PIN=CANARY1
                KAFKA_AUDIT_URL=https://audit:CANARY2@audit.invalid/
                """));

        MatrixReport report = new Matrix(new ScriptRun(script, line -> {}), settings, line -> {})
                .run(List.of(new KafkaRelease("3.9.2"), KafkaRelease.own()), null, folder.resolve("matrix"));

        assertThat(report.differences())
                .singleElement()
                .extracting(ObservationChange::diff)
                .isEqualTo("""
                -   message.timestamp.after.max.ms=9223372036854775807
                +   message.timestamp.after.max.ms=3600000
                """);
        assertThat(report.text()).doesNotContain("baseline", "chance");
        assertThat(report.exitStatus(false)).isZero();
        assertThat(folder.resolve("matrix/runs/3.9.2/output.txt"))
                .content()
                .contains("retention.bytes=777000777", "settings in its arguments: 0");
        try (Stream<Path> written = Files.walk(folder.resolve("matrix"))) {
            assertThat(written.filter(Files::isRegularFile))
                    .allSatisfy(file -> assertThat(file).content().doesNotContain("CANARY"));
        }
    }
}
