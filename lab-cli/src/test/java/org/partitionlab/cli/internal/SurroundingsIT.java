package org.partitionlab.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.partitionlab.cluster.EmbeddedCluster;
import org.partitionlab.cluster.LabCluster;

/** The packaged commands, when the machine or the environment is not the usual one. */
class SurroundingsIT {

    @TempDir
    Path folder;

    /** In the script, {@code $0} is the launcher. */
    private Installed.Running sh(String script) throws Exception {
        Installed installed = Installed.in(folder);
        return installed.start(folder, "sh", "-c", script, installed.home().resolve("bin/lab"));
    }

    private void writeState(int partitions) throws IOException {
        Files.write(
                folder.resolve("state.txt"),
                IntStream.range(0, partitions)
                        .mapToObj("Topic: orders Partition: %d Leader: 1 Replicas: 1 Isr: 1"::formatted)
                        .toList());
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aPlanOnAFullDiskIsAFailure() throws Exception {
        writeState(2);

        assertThat(sh("\"$0\" plan --from state.txt --brokers 1,2 > /dev/full").endsWith(2))
                .contains("the output could not be written");
    }

    @Test
    void aGarbageCollectorOfTheUsersOwnDoesNotKeepTheJvmFromStarting() throws Exception {
        writeState(2);

        assertThat(sh("""
                                set -e
                                KAFKA_HEAP_OPTS='-Xmx64m -XX:+UseG1GC' "$0" show --from state.txt
                                KAFKA_OPTS=-XX:+UseParallelGC "$0" show --from state.txt
                                JAVA_TOOL_OPTIONS=-XX:+UseG1GC "$0" show --from state.txt
                                """).endsWith(0)).contains("1 broker");
    }

    @Test
    void runningOutOfMemoryIsASentence() throws Exception {
        writeState(400_000);

        assertThat(sh("KAFKA_HEAP_OPTS=-Xmx32m \"$0\" show --from state.txt").endsWith(2))
                .contains("ran out of memory", "KAFKA_HEAP_OPTS=-Xmx8g")
                .doesNotContain("\tat ");
    }

    @Test
    @EmbeddedCluster(brokers = 1, users = "planner=secret")
    void aLoginComesFromKafkaOptsAndItsLibraryFromTheClassPath(LabCluster cluster) throws Exception {
        Path source = Files.writeString(
                folder.resolve("OwnLogin.java"),
                "public class OwnLogin extends org.apache.kafka.common.security.plain.PlainLoginModule {}");
        assertThat(ToolProvider.getSystemJavaCompiler()
                        .run(
                                null,
                                null,
                                null,
                                "-proc:none",
                                "-d",
                                folder.resolve("own").toString(),
                                source.toString()))
                .isZero();
        Files.writeString(
                folder.resolve("jaas.conf"),
                "KafkaClient { OwnLogin required username=\"planner\" password=\"secret\"; };");
        Files.writeString(
                folder.resolve("client.properties"), "security.protocol=SASL_PLAINTEXT\nsasl.mechanism=PLAIN");

        assertThat(sh("KAFKA_OPTS='-Dunused=* -Djava.security.auth.login.config=jaas.conf' CLASSPATH=own \"$0\" show"
                                + " --command-config client.properties --bootstrap-server "
                                + cluster.bootstrapServers())
                        .endsWith(0))
                .contains("1 broker");
    }
}
