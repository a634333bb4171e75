package org.partitionlab.handouts.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;
import org.partitionlab.cluster.LabCluster;

/** Each command that a hint shows is whole: once its capitals are filled in, Kafka's tool takes its options. */
class HintCommandsIT {
    private static final String USAGE =
            "(?i)missing required|requires an argument|is required|must (include|specify|be specified)"
                    + "|not a recognized option|too few arguments|unrecognized arguments|expected one"
                    + " argument|Option .*Description";

    @Test
    void noToolAsksForAnotherOption() {
        List<String> commands = PrintedCommandsTest.units()
                .flatMap(unit -> unit.lesson().hints().values().stream())
                .flatMap(List::stream)
                .flatMap(String::lines)
                .filter(line -> line.startsWith("\tkafka-"))
                .map(line -> line.strip().replaceFirst(" [|>] .*", ""))
                .distinct()
                .toList();
        assertThat(commands).hasSizeGreaterThan(30);

        try (LabCluster cluster = LabCluster.builder().brokers(1).start()) {
            Stream.of("plan.json", "topics.json", "show.properties", "controller.properties")
                    .forEach(name -> cluster.terminal().writeFile(name, ""));
            assertThat(cluster.terminal().run("kafka-topics.sh --alter").output())
                    .containsPattern(USAGE);
            SoftAssertions.assertSoftly(softly -> commands.forEach(command -> {
                // Some tools wait for a topic that is missing.
                cluster.terminal()
                        .run("kafka-topics.sh --create --if-not-exists --topic 1")
                        .orThrow();
                String filledIn = command.replaceAll("(?<=[ =])[A-Z]+\\b", "1");
                softly.assertThat(cluster.terminal().run(quick(filledIn)).output())
                        .as(command)
                        .doesNotContainPattern(USAGE);
            }));
        }
    }

    /** A consumer would wait for records. */
    private static String quick(String command) {
        return command.startsWith("kafka-console-consumer")
                ? command.replaceFirst(" --timeout-ms \\d+", "") + " --timeout-ms 1"
                : command;
    }
}
