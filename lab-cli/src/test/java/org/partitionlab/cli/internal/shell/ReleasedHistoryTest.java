package org.partitionlab.cli.internal.shell;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReleasedHistoryTest {
    @Test
    void eachLineThatWasTypedAtTheReleasedPromptIsInBashsHistory(@TempDir Path data) throws IOException {
        Files.copy(Path.of("../config/released/formats/eb953b6/history"), data.resolve("history"));

        assertThat(StoredHistory.in(data)).hasContent("""
                kafka-topics.sh --create --topic orders \\
                --partitions 2
                cat > plan.json <<EOF
                {"version": 1}
                EOF
                layout
                exit
                """);
    }
}
