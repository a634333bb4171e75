package org.partitionlab.matrix.internal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.partitionlab.support.internal.ConsoleText;
import org.partitionlab.support.internal.JsonFormat;

/**
 * What a run of the matrix found: the contents of {@code report.json}.
 *
 * @param format the version of this file format
 * @param notTested what no run of the matrix says anything about
 * @param settings the names of the user's own settings that were applied
 * @param differences between the releases that ran
 * @param drift between the baseline and these runs
 * @param releases the runs, oldest release first
 */
public record MatrixReport(
        int format,
        List<String> notTested,
        List<String> settings,
        List<ObservationChange> differences,
        List<ObservationChange> drift,
        List<ReleaseRun> releases) {
    static final JsonFormat<MatrixReport> JSON = new JsonFormat<>("a report of the matrix", 1, MatrixReport.class);
    static final List<String> NOT_TESTED = List.of("rolling upgrades", "existing data", "older clients");
    static final String LIMITS = "Not tested: " + String.join(", ", NOT_TESTED)
            + ". Each release runs alone, on a new cluster, with its own clients.";

    static MatrixReport of(List<ReleaseRun> runs, @Nullable Baseline baseline, Collection<String> settings) {
        List<ObservationChange> drift = baseline == null
                ? List.of()
                : runs.stream().flatMap(run -> baseline.driftOf(run).stream()).toList();
        return new MatrixReport(
                JSON.version(),
                NOT_TESTED,
                List.copyOf(settings),
                ObservationChange.across(runs),
                drift,
                List.copyOf(runs));
    }

    /** Whether every release could be run to the end. */
    public boolean complete() {
        return releases.stream().allMatch(run -> run.problem() == null);
    }

    /** Whether every scenario that ran passed. */
    public boolean passed() {
        return releases.stream()
                .flatMap(run -> run.scenarios().stream())
                .allMatch(scenario -> scenario.failure() == null);
    }

    /** 2 if a release could not run; else 1 for drift, a failed scenario or an unwanted difference; else 0. */
    public int exitStatus(boolean failOnDifference) {
        if (!complete()) {
            return 2;
        }
        return passed() && drift.isEmpty() && (!failOnDifference || differences.isEmpty()) ? 0 : 1;
    }

    /** For the console: the differences first. */
    public String text() {
        StringBuilder text = new StringBuilder();
        if (observed().size() > 1) {
            text.append(
                    differences.isEmpty()
                            ? "No difference between " + String.join(", ", observed()) + ".\n"
                            : "Differences between releases: " + differences.size() + "\n");
            differences.forEach(
                    change -> text.append(entry("From " + change.to() + " (not in " + change.from() + ")", change)));
            text.append('\n');
        }
        if (!drift.isEmpty()) {
            text.append("Drift from the baseline: " + drift.size() + "\n");
        } else if (observed().isEmpty()) {
            text.append("Nothing was observed, so nothing was compared.\n");
        } else if (!isOfScript()) {
            text.append("No drift from the baseline on " + String.join(", ", observed()) + ".\n");
        }
        drift.stream()
                .filter(change -> change.before() != null)
                .forEach(change ->
                        text.append(entry("On " + change.to() + " (baseline: " + change.from() + ")", change)));
        // A new exercise would otherwise list each of its observations once for each release.
        drift.stream()
                .filter(change -> change.before() == null)
                .map(ObservationChange::name)
                .distinct()
                .forEach(name -> text.append("  Not in the baseline: " + name + "\n"));
        text.append('\n');
        for (ReleaseRun run : releases) {
            text.append("Kafka " + run.version() + ": " + resultOf(run) + ".\n");
            text.append(run.problem() == null ? "" : ConsoleText.indent(run.problem(), 2));
            text.append(run.note() == null ? "" : ConsoleText.wrap(run.note(), 2));
            for (Scenario scenario : run.scenarios()) {
                if (scenario.failure() != null) {
                    text.append("  FAILED " + scenario.exercise() + "\n"
                            + ConsoleText.indent(ConsoleText.abridged(scenario.failure(), "in the report"), 4));
                }
            }
        }
        return text + "\n" + LIMITS + "\n";
    }

    private String resultOf(ReleaseRun run) {
        List<Scenario> all = run.scenarios();
        if (all.isEmpty() || isOfScript()) {
            return all.isEmpty() ? "could not run" : "the script ran";
        }
        long passed = all.stream().filter(one -> one.failure() == null).count();
        int observations =
                all.stream().mapToInt(one -> one.observations().size()).sum();
        return passed + " of " + all.size() + " exercises passed, with " + observations + " observations";
    }

    /** The releases on which anything was observed. */
    List<String> observed() {
        return releases.stream()
                .filter(run -> run.scenarios().stream()
                        .anyMatch(scenario -> !scenario.observations().isEmpty()))
                .map(ReleaseRun::version)
                .toList();
    }

    boolean isOfScript() {
        return exercises().equals(List.of(ScriptRun.SCENARIO));
    }

    List<String> exercises() {
        return releases.stream()
                .flatMap(run -> run.scenarios().stream())
                .map(Scenario::exercise)
                .distinct()
                .sorted()
                .toList();
    }

    static List<ObservationChange> at(List<ObservationChange> changes, ReleaseRun run, String exercise) {
        return changes.stream()
                .filter(change ->
                        change.to().equals(run.version()) && change.exercise().equals(exercise))
                .toList();
    }

    void write(Path folder) throws IOException {
        JSON.write(folder.resolve("report.json"), this);
        Files.writeString(folder.resolve("report.html"), new HtmlReport(this).page());
        Files.writeString(folder.resolve("TEST-matrix.xml"), new JUnitReport(this).xml());
    }

    private static String entry(String where, ObservationChange change) {
        return "\n  " + where + ", " + change.name() + "\n" + ConsoleText.indent(change.diff(), 4);
    }
}
