package org.partitionlab.handouts.internal;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.partitionlab.course.internal.catalog.AdocPage;
import org.partitionlab.course.internal.catalog.DrillFolder;
import org.partitionlab.course.internal.catalog.DrillScript;
import org.partitionlab.course.internal.catalog.Role;
import org.partitionlab.course.internal.engine.RunConfig;
import org.partitionlab.course.internal.record.Entry;
import org.partitionlab.course.internal.record.Outcome;
import org.partitionlab.course.internal.record.Section;
import org.partitionlab.runner.internal.Job;
import org.partitionlab.runner.internal.Runner;
import org.partitionlab.support.internal.Adoc;

/** A drill's page in the instructor's edition, from real runs of its repair and of each shortcut. */
final class DrillPage {
    static final int MINUTES = 25;

    private DrillPage() {}

    static Page of(DrillFolder drill, AdocPage text, Runner runner, Path runs)
            throws IOException, InterruptedException {
        DrillScript repair = DrillScript.repairOf(drill);
        List<Entry> incident = run(drill, repair, Outcome.DONE, runner, runs).transcript().stream()
                .filter(Entry.Note.class::isInstance)
                .limit(2)
                .toList();
        StringBuilder shortcuts = new StringBuilder();
        for (DrillScript shortcut : DrillScript.shortcutsOf(drill)) {
            Section task = run(drill, shortcut, Outcome.WRONG, runner, runs);
            shortcuts.append(Adoc.text(shortcut.mistake()) + "\n\n" + Handout.feedback(task.verdict()));
        }
        AdocPage.Part hints = text.section(Role.HINTS);
        String levels = hints.parts().stream().map(AdocPage.Part::text).collect(joining());
        String adoc = Adoc.prose("Students start it with `./lab drill " + drill.number()
                        + "`. This is the incident of `--seed " + RunConfig.Conditions.PINNED_SEED
                        + "`; another seed has other names, and perhaps another cause.")
                + "\n\n" + Handout.section("The incident", TranscriptAdoc.of(incident))
                + hints.over("==", hints.text() + levels)
                + Handout.section(text.section(Role.DEBRIEF))
                + Handout.section(
                        "A repair that works for every seed",
                        Adoc.prose("Its helpers are in `drills/shared/diagnose.sh`.") + "\n\n"
                                + Adoc.listing("code", repair.text()))
                // The applications run by the clock, so the counts of records differ.
                + Handout.section("Shortcuts that do not pass", "// varies\n" + shortcuts + "// end varies\n\n");
        return new Page(
                "drill-" + drill.name(), "Drill " + drill.number() + ". " + text.title(), MINUTES + " minutes", adoc);
    }

    private static Section run(DrillFolder drill, DrillScript script, Outcome wanted, Runner runner, Path runs)
            throws IOException, InterruptedException {
        Path output = runs.resolve(drill.name()).resolve(script.file().getFileName());
        Job job = Job.tasks(drill, drill.stub(), output).withScript(script.asAnswers(drill, output));
        return HandoutRuns.task(script.file(), job, wanted, runner);
    }
}
