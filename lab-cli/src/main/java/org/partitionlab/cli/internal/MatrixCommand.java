package org.partitionlab.cli.internal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.partitionlab.layout.internal.LabException;
import org.partitionlab.runner.internal.KafkaRelease;
import org.partitionlab.runner.internal.matrix.Baseline;
import org.partitionlab.runner.internal.matrix.BrokerSettings;
import org.partitionlab.runner.internal.matrix.Matrix;
import org.partitionlab.runner.internal.matrix.Report;
import org.partitionlab.runner.internal.matrix.VersionsPage;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "matrix",
        description = "Run the course on several Kafka releases, and say what behaves differently.",
        footer = {
            "",
            "Exit status: 0 all as in the baseline; 1 drift, or a failed scenario; 2 could not run.",
            "",
            "Example:",
            "  ./lab matrix 3.9.2 4.4.0 --settings server.properties"
        })
final class MatrixCommand extends Subcommand {
    @Parameters(paramLabel = "VERSION", description = "Default: ${DEFAULT-VALUE}.")
    private List<String> versions = new ArrayList<>(List.of("3.9.2", "4.0.2", "4.1.2", "4.2.2", "4.3.2", "4.4.0"));

    @Option(
            names = "--exercise",
            paramLabel = "EXERCISE",
            split = ",",
            description = "Run only this one. May be repeated.")
    private List<String> names = new ArrayList<>();

    @Option(
            names = "--settings",
            paramLabel = "FILE",
            description = "Your own broker settings, as in server.properties.")
    private @Nullable Path settingsFile;

    @Option(
            names = "--fail-on-difference",
            description = "Exit with 1 on any difference between the releases, known or not.")
    private boolean failOnDifference;

    @Option(names = "--accept", description = "Rewrite the baseline and the manual's page on Kafka versions.")
    private boolean accept;

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (accept && settingsFile != null) {
            throw new LabException(
                    "The baseline is for Kafka's default settings, so --accept cannot be used with --settings.");
        }
        Path root = LabCommand.rootWithSolutions();
        List<KafkaRelease> releases = versions.stream().map(KafkaRelease::new).toList();
        BrokerSettings settings = settingsFile == null ? BrokerSettings.NONE : BrokerSettings.read(settingsFile);
        if (!settings.skipped().isEmpty()) {
            err().println("Left out, because they belong to your own cluster: "
                    + String.join(", ", settings.skipped()));
        }
        Path baselineFile = root.resolve("config/kafka-baseline.json");
        Baseline baseline = Baseline.read(baselineFile);
        Path output = root.resolve("target/matrix");

        Report report =
                new Matrix(root, LabCommand.exercises(names), settings, err()::println).run(releases, baseline, output);

        err().println();
        out().print(report.text());
        out().println("Report: " + display(output.resolve("report.html")));
        if (!accept) {
            return report.exitStatus(failOnDifference);
        }
        if (!report.complete() || !report.passed()) {
            err().println("lab: nothing was accepted, because not every scenario ran and passed.");
            return report.exitStatus(failOnDifference);
        }
        baseline.accept(report.releases());
        baseline.write(baselineFile);
        Path page = Files.writeString(root.resolve("docs/kafka-versions.adoc"), VersionsPage.of(baseline));
        out().println("Accepted into " + display(baselineFile) + " and " + display(page));
        return failOnDifference && !report.differences().isEmpty() ? 1 : 0;
    }
}
