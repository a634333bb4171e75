package org.partitionlab.matrix.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReleasedMatrixFilesTest {
    private static final Path RELEASED = Path.of("../config/released/formats");

    @TempDir
    Path folder;

    @Test
    void aReleasedBaselineOpensWhole() throws IOException {
        Baseline.read(RELEASED.resolve("kafka-baseline.json")).write(folder.resolve("again.json"));

        assertThat(folder.resolve("again.json")).hasSameTextualContentAs(RELEASED.resolve("kafka-baseline.json"));
    }

    @Test
    void aReleasedReportOpensWholeAndIsWrittenTheSameWay() throws IOException {
        MatrixReport report = MatrixReport.JSON.read(RELEASED.resolve("report.json"));
        report.write(folder);

        assertThat(report.differences()).isNotEmpty();
        assertThat(folder.resolve("report.json")).hasSameTextualContentAs(RELEASED.resolve("report.json"));
    }
}
