package org.partitionlab.handouts.internal;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.partitionlab.course.internal.catalog.AdocPage;
import org.partitionlab.course.internal.catalog.DrillFolder;
import org.partitionlab.course.internal.catalog.DrillScript;
import org.partitionlab.course.internal.engine.RunConfig;
import org.partitionlab.course.internal.record.Entry;
import org.partitionlab.course.internal.record.Outcome;
import org.partitionlab.course.internal.record.Section;
import org.partitionlab.runner.internal.Job;
import org.partitionlab.runner.internal.Runner;
import org.partitionlab.support.internal.Adoc;
import org.partitionlab.support.internal.ConsoleText;
import org.partitionlab.support.internal.LabException;

/** A drill's page in the instructor's edition, from real runs of its repair and of each shortcut. */
final class DrillPage {
    private DrillPage() {}

    static Page of(DrillFolder drill, AdocPage text, Runner runner, Path runs)
            throws IOException, InterruptedException {
        DrillScript repair = DrillScript.repairOf(drill);
        Section repaired = run(drill, repair, Outcome.DONE, runner, runs);
        int number = drill.number();
        StringBuilder adoc = new StringBuilder(Adoc.prose("Students start it with `./lab drill " + number
                        + "`. This is the incident of `--seed " + RunConfig.Conditions.PINNED_SEED
                        + "`; another seed has other names, and perhaps another cause.")
                + "\n\n");
        List<Entry> notes = repaired.transcript().stream()
                .filter(Entry.Note.class::isInstance)
                .limit(2)
                .toList();
        adoc.append(Handout.section("The incident", TranscriptAdoc.of(notes)))
                .append(Handout.section(
                        "Hints",
                        AdocPage.split(text.section("Hints"), "=== ").values().stream()
                                .collect(joining())))
                .append(Handout.section("Debrief", text.section("Debrief")))
                .append(Handout.section(
                        "A repair that works for every seed",
                        Adoc.prose("Its helpers are in `drills/shared/diagnose.sh`.") + "\n\n"
                                + Adoc.listing("code", repair.text())));
        StringBuilder shortcuts = new StringBuilder();
        for (DrillScript shortcut : DrillScript.shortcutsOf(drill)) {
            String reason =
                    run(drill, shortcut, Outcome.WRONG, runner, runs).verdict().reason();
            shortcuts.append(Adoc.text(shortcut.mistake()) + "\n\n"
                    + Adoc.listing(
                            "output", "WRONG  " + ConsoleText.wrap(reason, 7).strip()));
        }
        // The applications run by the clock, so the counts of records differ.
        adoc.append(Handout.section("Shortcuts that do not pass", "// varies\n" + shortcuts + "// end varies\n\n"));
        return new Page(
                "drill-" + drill.name(), "Drill " + number + ". " + text.title(), "25 minutes", adoc.toString());
    }

    private static Section run(DrillFolder drill, DrillScript script, Outcome wanted, Runner runner, Path runs)
            throws IOException, InterruptedException {
        Path output = runs.resolve(drill.name()).resolve(script.file().getFileName());
        Job job = Job.tasks(drill, drill.stub(), output)
                .withScript(script.asAnswers(drill, output))
                .pinned();
        Section task =
                HandoutRuns.ran(drill, script.file(), runner.run(job)).tasks().get(0);
        if (task.verdict().outcome() != wanted) {
            throw new LabException(drill.display(script.file()) + " is "
                    + task.verdict().outcome().label() + ". " + task.verdict().reason());
        }
        return task;
    }
}
