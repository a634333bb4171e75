package org.partitionlab.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.partitionlab.cli.internal.Ran.lab;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.partitionlab.cli.internal.common.LabContext;
import org.partitionlab.cluster.LabCluster;

class ConventionsTest {
    static Stream<String> commands() {
        return LabCommand.commandLine(LabContext.fromLauncher()).getSubcommands().keySet().stream()
                .filter(name -> !name.equals("generate-completion"));
    }

    @ParameterizedTest
    @MethodSource("commands")
    void everyCommandsHelpHasAnExample(String command) {
        assertThat(lab(command, "--help").succeeded().out()).containsPattern("Example:\\s+(\\./)?lab " + command);
    }

    @Test
    void theHelpListsEveryCommandUnderItsReader() {
        String help = lab("--help").succeeded().out();

        assertThat(help).containsSubsequence("\nLearn", "\n  try ", "\nTeach", "\n  grade ", "\nOperate", "\n  plan ");
        commands().forEach(command -> assertThat(help).containsOnlyOnce("\n  " + command + " "));
        assertThat(lab("plan", "--help").out()).doesNotContain("Learn");
        assertThat(lab("generate-completion").succeeded().out()).contains("_picocli_lab_plan");
    }

    @Test
    void aNumberThatIsNoneIsNamedWithNoJavaType() {
        assertThat(lab("up", "--brokers", "three").err()).contains("--brokers", "'three' is not a whole number");
    }

    @Test
    void aSlipGetsTheNearestName() {
        assertThat(lab("handout").err()).contains("Did you mean handouts?");
        assertThat(lab("show", "--form", "x").status()).isEqualTo(2);
        assertThat(lab("matrix", "--setings=x").err()).contains("Did you mean --settings?");
    }

    @Test
    void theVersionNamesKafkasToo() {
        assertThat(lab("--version").succeeded().out())
                .matches("Partition Lab \\d\\S+, with Kafka " + LabCluster.kafkaVersion() + "\n");
    }

    @Test
    void aPlanGoesToStandardOutputAloneAndNeverOverAnother(@TempDir Path folder) throws IOException {
        Path state = Files.writeString(folder.resolve("state.txt"), """
                Topic: orders Partition: 0 Leader: 1 Replicas: 1 Isr: 1
                Topic: orders Partition: 1 Leader: 1 Replicas: 1 Isr: 1
                """);

        Ran first =
                lab("plan", "--from", state, "--brokers=1,2", "--out", folder).succeeded();
        Ran second = lab("plan", "--from", state, "--brokers=2,3", "--out", folder);

        assertThat(folder.resolve("plan.json")).hasContent(first.out());
        assertThat(first.err()).contains("1 copy");
        assertThat(second.status()).isEqualTo(2);
        assertThat(second.out()).isEmpty();
    }
}
