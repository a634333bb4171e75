package org.partitionlab.cli.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.partitionlab.cluster.CommandResult;
import org.partitionlab.cluster.EmbeddedCluster;
import org.partitionlab.cluster.LabCluster;

/** Gives each file to {@code lint} and to Kafka's own tool. The plan in them changes nothing. */
@EmbeddedCluster(brokers = 1)
class LintAgainstKafkaIT {

    private static final String PLAN =
            "{\"version\":1,\n \"partitions\":[{\"topic\":\"t\",\"partition\":0,\"replicas\":[1]}]}\n";

    @BeforeAll
    static void createTheTopic(LabCluster cluster) {
        cluster.terminal().run("kafka-topics.sh --create --topic t").orThrow();
    }

    private static Arguments file(String text, String said) {
        return Arguments.of(said, text.getBytes(UTF_8));
    }

    static Stream<Arguments> files() {
        String fine = "0 errors";
        return Stream.of(
                file(PLAN, fine),
                file(PLAN.replace("\n", "\r\n"), fine),
                file(PLAN.replace("\"version\":1,", ""), fine),
                file(PLAN.replace("{\"version", "{\"note\":\"for “Monday”\",\"version"), fine),
                file(PLAN.replace("{\"version", "{\"was\":{\"version\":0},\"version"), fine),
                file(PLAN + "# the end", fine),
                file(PLAN.replace("[1]}", "[1],\"log_dirs\":[\"any\"]}"), fine),
                file("\uFEFF" + PLAN, "byte-order mark"),
                Arguments.of("UTF-16", PLAN.getBytes(StandardCharsets.UTF_16)),
                Arguments.of("UTF-16", PLAN.getBytes(StandardCharsets.UTF_16LE)),
                file(PLAN.replace(' ', '\u00A0'), "Line 2 has a no-break space"),
                file(PLAN.replace(' ', '\u200B'), "invisible"),
                file(
                        "Current partition replica assignment\n" + PLAN
                                + "\nProposed partition reassignment configuration\n" + PLAN,
                        "heading"),
                file(PLAN.replace("[1]}", "[1],\"log_dirs\":[1]}"), "log_dirs of t-0"),
                file(PLAN.replace("[1]}", "[1],\"log_dirs\":null}"), "log_dirs"),
                file(PLAN.replace("[1]}", "[1],\"log_dirs\":[\"Any\"]}"), "log_dirs has \"Any\""),
                file(PLAN.replace("[1]}", "[1],\"log-dirs\":[\"Any\"]}"), "Left out"),
                file(PLAN.replace("[1]}", "[1,]}"), "trailing comma"),
                file(PLAN.replace("[1]}", "[1.0]}"), "no broker's id"),
                file(PLAN.replace(":1,", ":\"1\","), "numbers in quotes"),
                file(PLAN.substring(0, 40), "cut short"),
                file("[{\"topic\":\"t\",\"partition\":0,\"replicas\":[1]}]", "lacks its wrapper"),
                file("", "is empty"));
    }

    @ParameterizedTest(name = "{index}: {0}")
    @MethodSource("files")
    void lintExitsWithOneExactlyWhenKafkasToolFails(String said, byte[] content, LabCluster cluster)
            throws IOException {
        Path file = Files.write(cluster.terminal().folder().resolve("plan.json"), content);

        Ran lint = Ran.lab("lint", file);
        CommandResult kafka =
                cluster.terminal().run("kafka-reassign-partitions.sh --execute --reassignment-json-file plan.json");

        assertThat(lint.status())
                .as("%s%s%s", lint.out(), lint.err(), kafka.output())
                .isEqualTo(kafka.succeeded() ? 0 : 1);
        assertThat(lint.out()).contains(said);
    }
}
