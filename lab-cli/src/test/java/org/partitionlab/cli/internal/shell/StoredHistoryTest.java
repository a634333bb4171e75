package org.partitionlab.cli.internal.shell;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StoredHistoryTest {
    @Test
    void aHistoryInJLinesFormatIsMergedOnce(@TempDir Path data) throws Exception {
        Files.writeString(data.resolve("history"), "1798712000123:layout\n1798712000456:plan \\\\\\n --brokers $B\n");
        Files.writeString(data.resolve("bash-history"), "disks\n");

        StoredHistory.in(data);

        assertThat(StoredHistory.in(data)).hasContent("layout\nplan \\\n --brokers $B\ndisks\n");
    }
}
