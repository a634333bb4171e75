package org.partitionlab.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.partitionlab.cli.internal.ApplyBench.move;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.partitionlab.cluster.EmbeddedCluster;
import org.partitionlab.cluster.LabCluster;
import org.partitionlab.cluster.Security;

@EmbeddedCluster(
        brokers = 2,
        users = {"planner=hunter2", "reader=secret"},
        tls = true,
        acls = true)
class PlannerWithALoginIT {

    @TempDir
    Path folder;

    private String login(LabCluster cluster, String user, UnaryOperator<String> change) throws IOException {
        String settings = cluster.clientSettings(user, Security.Mechanism.SCRAM_SHA_512).entrySet().stream()
                .map(Object::toString)
                .collect(Collectors.joining("\n"));
        return "--command-config=" + Files.writeString(folder.resolve(user + ".properties"), change.apply(settings));
    }

    private static void allow(ApplyBench bench, String user, String what, String... operations) {
        bench.run("kafka-acls.sh --add --allow-principal User:" + user + " " + what + " --operation "
                + String.join(" --operation ", operations));
    }

    @Test
    void theAclsOfTheManualAreNamedWhenTheyLackAndAreEnough(LabCluster cluster) throws IOException {
        ApplyBench bench = new ApplyBench(cluster, folder);
        bench.create("orders", "1:2,1:2");
        String login = login(cluster, "planner", UnaryOperator.identity());
        Path plan = bench.plan("plan.json", move("orders", 0, 2, 1), move("orders", 1, 2));
        assertThat(bench.apply(plan, login).err()).contains("The login needs Describe on the cluster.");

        allow(bench, "planner", "--cluster", "Describe", "DescribeConfigs", "AlterConfigs");
        allow(bench, "planner", "--topic '*'", "Describe", "DescribeConfigs", "AlterConfigs");
        assertThat(bench.apply(plan, login, "--throttle=1M").err()).contains("The login needs Alter on the cluster.");
        assertThat(bench.throttles()).isEmpty();

        allow(bench, "planner", "--cluster", "Alter");
        bench.apply(plan, login).succeeded();
        assertThat(cluster.layout().partitions("orders")).allMatch(partition -> partition.leader() == 2);
    }

    @Test
    void aTopicThatCannotBeDescribedNeitherFailsTheReadNorDropsOutOfADrain(LabCluster cluster) throws IOException {
        ApplyBench bench = new ApplyBench(cluster, folder);
        bench.create("open", "1");
        bench.create("closed", "1");
        allow(bench, "reader", "--cluster", "Describe");
        allow(bench, "reader", "--topic open", "Describe");

        Ran planned = Ran.lab(
                        "plan", bench.address(), login(cluster, "reader", UnaryOperator.identity()), "--brokers=2")
                .succeeded();

        assertThat(planned.out()).contains("open").doesNotContain("closed");
        assertThat(planned.err())
                .contains("does NOT empty", "closed on [1]", "The settings are not known for topics open");
    }

    @Test
    void aWrongPasswordIsOneLineThatDoesNotShowIt(LabCluster cluster) throws IOException {
        Ran refused = Ran.lab(
                "show",
                "--bootstrap-server=" + cluster.bootstrapServers(),
                login(cluster, "planner", text -> text.replace("hunter2", "hunter3")));

        assertThat(refused.status()).isEqualTo(2);
        assertThat(refused.err())
                .hasLineCount(1)
                .contains("Authentication failed")
                .doesNotContain("hunter3");
    }
}
