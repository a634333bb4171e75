package org.partitionlab.rehearsal.internal.diff;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReleasedSummariesTest {
    @Test
    void releasedSummariesOpenWhole(@TempDir Path folder) throws IOException {
        Path released = Path.of("../config/released/formats/eb953b6/kafka-diffs.json");

        DiffSummaries.read(released).write(folder.resolve("again.json"));

        assertThat(folder.resolve("again.json")).hasSameTextualContentAs(released);
    }
}
