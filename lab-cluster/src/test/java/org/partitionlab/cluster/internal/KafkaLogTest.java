package org.partitionlab.cluster.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.logging.Level;
import java.util.logging.LogRecord;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class KafkaLogTest {
    @Test
    void aLogThatNeverEndsTakesTwoFilesOfItsLimit(@TempDir Path folder) throws IOException {
        Path file = folder.resolve(KafkaLog.FILE_NAME);
        KafkaLog.Bounded log = new KafkaLog.Bounded(file, 10_000);

        IntStream.range(0, 2000).forEach(line -> log.publish(new LogRecord(Level.WARNING, "line " + line)));
        log.close();

        assertThat(folder.toFile().listFiles())
                .hasSize(2)
                .allSatisfy(part -> assertThat(part.length()).isLessThan(10_100));
        assertThat(Files.readString(folder.resolve("kafka.log.1")) + Files.readString(file))
                .contains("line 1900", "line 1999");
    }
}
