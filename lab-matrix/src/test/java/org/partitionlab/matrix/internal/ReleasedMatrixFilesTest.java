package org.partitionlab.matrix.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReleasedMatrixFilesTest {
    private static final Path RELEASED = Path.of("../config/released/formats");

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"kafka-baseline.json", "eb953b6/kafka-baseline.json"})
    void aReleasedBaselineOpensWhole(String name) throws IOException {
        Baseline.read(RELEASED.resolve(name)).write(folder.resolve("again.json"));

        assertThat(folder.resolve("again.json")).hasSameTextualContentAs(RELEASED.resolve(name));
    }

    @ParameterizedTest
    @ValueSource(strings = {"report.json", "eb953b6/report.json"})
    void aReleasedReportOpensWholeAndIsWrittenTheSameWay(String name) throws IOException {
        MatrixReport report = MatrixReport.JSON.read(RELEASED.resolve(name));
        report.write(folder);

        assertThat(report.differences()).isNotEmpty();
        assertThat(folder.resolve("report.json")).hasSameTextualContentAs(RELEASED.resolve(name));
    }
}
