package org.partitionlab.cli.internal.versions;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import org.partitionlab.cli.internal.common.OwnSettings;
import org.partitionlab.cli.internal.common.Subcommand;
import org.partitionlab.cluster.LabCluster;
import org.partitionlab.rehearsal.internal.Releases;
import org.partitionlab.rehearsal.internal.program.Contract;
import org.partitionlab.rehearsal.internal.program.FaultKind;
import org.partitionlab.rehearsal.internal.survive.Survival;
import org.partitionlab.rehearsal.internal.survive.SurviveReport;
import org.partitionlab.support.internal.Folders;
import org.partitionlab.support.internal.LabException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "survive",
        description = "Find out whether your own consumer or producer loses records when Kafka has a bad day.",
        footer = {
            "",
            "The command runs in your shell and folder, with KAFKA_BOOTSTRAP_SERVERS and KAFKA_TOPIC set.",
            "Exit status: 0 the promise held; 1 it broke; 2 that could not be told.",
            "",
            "Example:",
            "  ./lab survive --consumer 'python3 worker.py'",
            "  ./lab survive --producer 'java -jar sender.jar' --promise exactly-once"
        })
public final class SurviveCommand extends Subcommand {

    @Mixin
    private ProgramOptions program = new ProgramOptions();

    @Option(
            names = "--faults",
            paramLabel = "FAULT",
            split = ",",
            description = {
                "These, in this order. Default: all that apply, of leader-crash, coordinator-crash, roll, move, grow,"
                        + " isolate-leader, lost-reply, controller-failover, kill-app, pause-app and second-instance."
            })
    private List<String> faults = new ArrayList<>();

    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "Repeats the order and the aim of an earlier run's faults.")
    private @Nullable Long seed;

    @Option(
            names = "--kafka-version",
            paramLabel = "VERSION",
            description = "A version from 3.9 on, or the folder of an unpacked Kafka.")
    private String release = LabCluster.kafkaVersion();

    @Option(names = "--settings", paramLabel = "FILE", description = "Your brokers' settings: " + UpgradeCommand.FORMS)
    private @Nullable Path settings;

    @Option(names = "--out", paramLabel = "DIR", description = "For the reports and the logs. Default: target/survive.")
    private Path output = Path.of("target/survive");

    @Override
    public Integer call() throws IOException, InterruptedException {
        Contract contract = program.contract(spec(), context())
                .orElseThrow(() -> new LabException("Give your program's command with --consumer or --producer, as in"
                        + " --consumer 'python3 worker.py'."));
        long drawn = seed == null ? ThreadLocalRandom.current().nextInt(100_000) : seed;
        List<FaultKind> schedule = faults.isEmpty() ? Survival.schedule(contract, drawn) : chosen(contract);
        LabCluster.Builder cluster = Survival.usualCluster().kafkaVersion(release);
        List<String> remarks = new ArrayList<>();
        if (settings != null) {
            OwnSettings.addTo(cluster, settings, Releases.load(release), remarks::add);
            remarks.forEach(remark -> err().println("warning: " + remark));
        }
        SurviveReport report = new Survival(contract, schedule, drawn, cluster, remarks).run(output, err()::println);
        err().println();
        out().print(report.text());
        out().println("Report: " + Folders.display(output.resolve("survive.html")));
        return report.exitStatus();
    }

    private List<FaultKind> chosen(Contract contract) {
        List<FaultKind> chosen = faults.stream()
                .map(name -> ProgramOptions.choice("--faults", name, FaultKind.values()))
                .toList();
        for (FaultKind fault : chosen) {
            if (fault.needsAReader() && !contract.reads()) {
                throw new LabException(fault + " applies only to a --consumer. Leave it out of --faults.");
            }
        }
        return chosen;
    }
}
