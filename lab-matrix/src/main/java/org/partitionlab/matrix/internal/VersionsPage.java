package org.partitionlab.matrix.internal;

import static java.util.stream.Collectors.joining;

import java.util.List;
import org.partitionlab.rehearsal.internal.diff.DiffSummaries;
import org.partitionlab.support.internal.Adoc;

/** The manual's page on Kafka versions, which is made from the baseline. */
public final class VersionsPage {
    private VersionsPage() {}

    public static String of(Baseline baseline, DiffSummaries summaries) {
        List<ReleaseRun> runs = baseline.runs();
        List<ObservationChange> changes = ObservationChange.across(runs);
        long observations = runs.stream()
                .flatMap(run -> run.scenarios().stream())
                .flatMap(scenario -> scenario.observations().keySet().stream().map(name -> scenario.exercise() + name))
                .distinct()
                .count();
        StringBuilder page =
                new StringBuilder("= Kafka versions\n// Written by ./lab matrix --accept. Edits here are lost.\n\n");
        page.append("The xref:matrix.adoc[version matrix] makes " + observations + " observations on each of Kafka "
                + runs.stream().map(ReleaseRun::version).collect(joining(", ")) + ".\n");
        page.append("This page lists those that differ, each under the first release that shows the new value.\n"
                + MatrixReport.LIMITS + "\n");
        for (int next = 1; next < runs.size(); next++) {
            ReleaseRun run = runs.get(next);
            String pair = runs.get(next - 1).version() + " " + run.version();
            page.append("\n== " + run.version() + "\n\nxref:upgrade.adoc[`./lab diff " + pair + "`] lists:\n\n");
            summaries.summaries().getOrDefault(pair, List.of()).forEach(line -> page.append("* " + line + "\n"));
            page.append("\n");
            List<ObservationChange> here = changes.stream()
                    .filter(change -> change.to().equals(run.version()))
                    .toList();
            page.append(here.isEmpty() ? "The course's scenarios show no difference.\n" : "");
            here.forEach(change -> page.append(
                    "." + Adoc.text("Exercise " + change.name()) + "\n" + Adoc.listing("diff", change.diff())));
        }
        return page.toString().replace("\n\n\n", "\n\n").stripTrailing() + "\n";
    }
}
