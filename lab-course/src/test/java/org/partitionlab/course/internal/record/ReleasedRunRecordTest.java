package org.partitionlab.course.internal.record;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.partitionlab.support.internal.JsonFormat;

class ReleasedRunRecordTest {
    @ParameterizedTest
    @ValueSource(strings = {"run.json", "run-wrong.json", "eb953b6/run.json"})
    void aReleasedRecordOpensWhole(String name, @TempDir Path folder) throws IOException {
        Path released = Path.of("../config/released/formats").resolve(name);

        RunRecord run = RunRecord.read(released);
        run.write(folder.resolve("again.json"));

        assertThat(run.tasks()).isNotEmpty();
        assertThat(JsonFormat.MAPPER.readTree(folder.resolve("again.json").toFile()))
                .isEqualTo(JsonFormat.MAPPER.readTree(released.toFile()));
    }
}
