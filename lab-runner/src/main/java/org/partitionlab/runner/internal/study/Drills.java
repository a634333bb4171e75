package org.partitionlab.runner.internal.study;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.partitionlab.course.internal.catalog.CoursePart;
import org.partitionlab.course.internal.catalog.DrillFolder;
import org.partitionlab.course.internal.console.VerdictText;
import org.partitionlab.course.internal.progress.ProgressFile;
import org.partitionlab.course.internal.record.Outcome;
import org.partitionlab.support.internal.LabException;
import org.partitionlab.support.internal.Spelling;

/** The drills of a course, and how far a person is with them. They are shown by number, since a name tells a cause. */
public record Drills(Path root) {
    public List<DrillFolder> all() {
        return DrillFolder.all(root);
    }

    /** By its name or its number. */
    public DrillFolder named(String given) {
        List<String> names = all().stream().map(DrillFolder::name).toList();
        return all().stream()
                .filter(drill -> given.equals(drill.name()) || given.matches("0*" + drill.number()))
                .findFirst()
                .orElseThrow(() -> new LabException("There is no drill " + given + "."
                        + Spelling.didYouMean(given, names) + " ./lab drill --list shows them."));
    }

    /** The seed chooses which, among those that come first in the course. */
    public Optional<DrillFolder> unsolved(long seed) {
        List<DrillFolder> first = earliest(open());
        return first.isEmpty() ? Optional.empty() : Optional.of(first.get(Math.floorMod(seed, first.size())));
    }

    public Optional<DrillFolder> unsolvedOtherThan(DrillFolder present) {
        return earliest(open().stream().filter(drill -> !drill.equals(present)).toList()).stream()
                .findFirst();
    }

    /** Those of the first part that has any of them. */
    private List<DrillFolder> earliest(List<DrillFolder> some) {
        return CoursePart.all(root).stream()
                .map(part -> part.drills().stream().filter(some::contains).toList())
                .filter(drills -> !drills.isEmpty())
                .findFirst()
                .orElse(some);
    }

    public String progress(VerdictText verdicts) {
        return all().stream()
                        .map(drill -> verdicts.line(
                                outcomeOf(drill),
                                drill.number(),
                                drill.lesson().title() + ProgressText.needs(drill.lesson())))
                        .collect(joining())
                + "\n" + (all().size() - open().size()) + " of " + all().size() + " done.";
    }

    private List<DrillFolder> open() {
        return all().stream().filter(drill -> outcomeOf(drill) != Outcome.DONE).toList();
    }

    private static @Nullable Outcome outcomeOf(DrillFolder drill) {
        return ProgressFile.read(drill).byHand().get(DrillFolder.TASK);
    }
}
