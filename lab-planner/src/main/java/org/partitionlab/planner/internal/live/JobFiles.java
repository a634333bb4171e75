package org.partitionlab.planner.internal.live;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.partitionlab.planner.internal.model.Plan;
import org.partitionlab.planner.internal.read.PlanText;
import org.partitionlab.support.internal.LabException;
import org.partitionlab.support.internal.UserText;

/**
 * The files of one apply, which lie beside its plan.
 *
 * @param stem the plan's path without {@code .json}
 */
public record JobFiles(Path stem) {

    private static final String JOURNAL = ".journal.json";

    /** From the path of a plan, or of its journal. */
    public static JobFiles of(Path file) {
        return new JobFiles(Path.of(file.toString().replaceFirst("(\\.journal)?\\.json$", "")));
    }

    public Path journal() {
        return Path.of(stem + JOURNAL);
    }

    /**
     * The plan in this file; empty if the journal's is meant. That is also so when the file has no plan left, as after
     * a second {@code plan > plan.json}.
     */
    public Optional<PlanText> planIn(Path file, Consumer<String> say) {
        if (file.equals(journal())) {
            return Optional.empty();
        }
        boolean unfinished = Files.exists(journal());
        try {
            String text = unfinished && !Files.exists(file) ? "" : UserText.read(file);
            if (unfinished && (text.isBlank() || text.equals(new Plan(List.of()).json()))) {
                say.accept(file + " holds no plan any more, so the one in " + journal() + " is used.");
                return Optional.empty();
            }
            return Optional.of(PlanText.read(text, file.toString()));
        } catch (LabException e) {
            throw unfinished
                    ? new LabException(e.getMessage() + " An apply of this name is unfinished. " + howToEnd(), e)
                    : e;
        }
    }

    Path rollback() {
        return Path.of(stem + ".rollback.json");
    }

    boolean isUndoneBy(JobFiles other) {
        return rollback().equals(Path.of(other.stem + ".json"));
    }

    Path folder() {
        return Objects.requireNonNullElse(journal().getParent(), Path.of(""));
    }

    /** Whether the plan has a name that {@code apply} or {@code plan --out} gives to a rollback. */
    boolean isRollback() {
        return String.valueOf(stem.getFileName()).matches("(.*\\.)?rollback(-\\d+)?");
    }

    /** Those of the other jobs that have a journal in this folder. */
    List<JobFiles> others() throws IOException {
        try (Stream<Path> files = Files.list(folder())) {
            return files.filter(file -> file.toString().endsWith(JOURNAL)
                            && !file.getFileName().equals(journal().getFileName()))
                    .sorted()
                    .map(JobFiles::of)
                    .toList();
        }
    }

    /** The two ways on. The journal is named, since the plan's own file may have been replaced. */
    String howToEnd() {
        return "To finish that job, apply " + journal() + ". To give it up, add --abandon.";
    }
}
