package org.partitionlab.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.partitionlab.cluster.EmbeddedCluster;
import org.partitionlab.cluster.LabCluster;
import org.partitionlab.cluster.Terminal;
import org.partitionlab.layout.Layout;
import org.partitionlab.planner.internal.model.Plan;
import org.partitionlab.planner.internal.model.PlanSummary;
import org.partitionlab.planner.internal.read.PlanText;

/** Not part of the build. docs/planner.adoc has the command. */
class GenerateBenchmark {
    @Test
    @EmbeddedCluster(brokers = 6)
    void besideKafkasOwnProposals(LabCluster cluster) {
        Terminal terminal = cluster.terminal();
        terminal.run("kafka-topics.sh --create --topic orders --partitions 84 --replication-factor 3")
                .orThrow();
        cluster.addBroker();
        terminal.writeFile("topics.json", "{\"version\":1,\"topics\":[{\"topic\":\"orders\"}]}");
        Layout before = cluster.layout();

        report(
                "--generate, median of 21",
                before,
                Stream.generate(() -> terminal.run("kafka-reassign-partitions.sh --generate --topics-to-move-json-file"
                                        + " topics.json --broker-list 1,2,3,4,5,6,7")
                                .orThrow()
                                .stdout())
                        .limit(21)
                        .toList());
        for (String leaders : List.of("keep", "balance")) {
            report(
                    "plan --leaders " + leaders,
                    before,
                    List.of(Ran.lab(
                                    "plan",
                                    "--bootstrap-server",
                                    cluster.bootstrapServers(),
                                    "--brokers=1,2,3,4,5,6,7",
                                    "--leaders",
                                    leaders)
                            .succeeded()
                            .out()));
        }
    }

    private static void report(String name, Layout before, List<String> outputs) {
        List<Plan> plans = outputs.stream()
                .map(output -> PlanText.read(output, name).plan())
                .toList();
        assertThat(plans)
                .allSatisfy(plan -> assertThat(
                                plan.appliedTo(before).replicasByBroker().values())
                        .containsOnly(36));
        long copies = plans.stream()
                .map(plan -> PlanSummary.copies(plan, before))
                .sorted()
                .toList()
                .get(plans.size() / 2);
        long leaders = plans.stream()
                .map(plan -> PlanSummary.leaderChanges(plan, before))
                .sorted()
                .toList()
                .get(plans.size() / 2);
        System.out.printf("%-26s %4d copies %4d leader changes%n", name, copies, leaders);
    }
}
