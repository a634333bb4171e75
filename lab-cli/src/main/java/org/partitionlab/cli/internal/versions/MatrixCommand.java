package org.partitionlab.cli.internal.versions;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.partitionlab.cli.internal.common.Subcommand;
import org.partitionlab.cluster.internal.release.KafkaRelease;
import org.partitionlab.matrix.internal.Baseline;
import org.partitionlab.matrix.internal.CourseRun;
import org.partitionlab.matrix.internal.Matrix;
import org.partitionlab.matrix.internal.MatrixReport;
import org.partitionlab.matrix.internal.ScriptRun;
import org.partitionlab.matrix.internal.VersionsPage;
import org.partitionlab.rehearsal.internal.diff.DiffSummaries;
import org.partitionlab.rehearsal.internal.settings.GivenSettings;
import org.partitionlab.support.internal.Folders;
import org.partitionlab.support.internal.LabException;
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
public final class MatrixCommand extends Subcommand {
    @Parameters(paramLabel = "VERSION", description = "Default: ${DEFAULT-VALUE}.")
    private List<String> versions = new ArrayList<>(KafkaRelease.SUPPORTED);

    @Option(
            names = "--exercise",
            paramLabel = "EXERCISE",
            split = ",",
            description = "Run only this one. May be repeated.")
    private List<String> names = new ArrayList<>();

    @Option(
            names = "--settings",
            paramLabel = "FILE",
            description = "Your own broker settings: " + UpgradeCommand.FORMS)
    private @Nullable Path settingsFile;

    @Option(names = "--script", paramLabel = "FILE", description = "Run your own bash script in place of the course.")
    private @Nullable Path script;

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
        if (script != null && (accept || !names.isEmpty())) {
            throw new LabException(
                    "--script runs in place of the course, so it cannot be used with --accept or --exercise.");
        }
        List<KafkaRelease> releases = versions.stream().map(KafkaRelease::new).toList();
        GivenSettings settings = settingsFile == null ? GivenSettings.NONE : GivenSettings.read(settingsFile);
        Path output = context().root().toAbsolutePath().normalize().resolve("target/matrix");
        if (script != null) {
            ScriptRun subject = new ScriptRun(script, err()::println);
            return shown(new Matrix(subject, settings, err()::println).run(releases, null, output), output)
                    .exitStatus(failOnDifference);
        }
        Path root = course().withSolutions().root();
        Path baselineFile = root.resolve("config/kafka-baseline.json");
        Baseline baseline = Baseline.read(baselineFile);
        MatrixReport report;
        try (CourseRun subject = new CourseRun(course().exercises(names), err()::println)) {
            report = shown(new Matrix(subject, settings, err()::println).run(releases, baseline, output), output);
        }
        if (!accept) {
            return report.exitStatus(failOnDifference);
        }
        if (!report.complete() || !report.passed()) {
            err().println("lab: nothing was accepted, because not every scenario ran and passed.");
            return report.exitStatus(failOnDifference);
        }
        baseline.accept(report.releases());
        baseline.write(baselineFile);
        Path summariesFile = root.resolve("config/kafka-diffs.json");
        DiffSummaries summaries = DiffSummaries.read(summariesFile).completedFor(baseline.versions());
        summaries.write(summariesFile);
        Path page = Files.writeString(root.resolve("docs/kafka-versions.adoc"), VersionsPage.of(baseline, summaries));
        out().println("Accepted into " + Folders.display(baselineFile) + " and " + Folders.display(page));
        return failOnDifference && !report.differences().isEmpty() ? 1 : 0;
    }

    private MatrixReport shown(MatrixReport report, Path output) {
        err().println();
        out().print(report.text());
        out().println("Report: " + Folders.display(output.resolve("report.html")));
        return report;
    }
}
