package org.partitionlab.classroom.internal.marking;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.partitionlab.classroom.internal.handin.Manifest;
import org.partitionlab.course.internal.catalog.DrillFolder;
import org.partitionlab.course.internal.catalog.ExerciseFolder;
import org.partitionlab.course.internal.record.Outcome;
import org.partitionlab.support.internal.AtomicFile;
import org.partitionlab.support.internal.Folders;

/** What a student's hand-in says that they did by hand. Nothing can check it, so it is kept apart from their files. */
final class ByHandWork {
    /** By the name of each task or drill of this course that the run is about. */
    private final Map<String, Manifest.ByHand> tasks = new LinkedHashMap<>();

    private final Map<String, Manifest.ByHand> drills = new LinkedHashMap<>();
    private final int others;

    /** Of several hand-ins, a DONE in any counts: the lab never takes one back. */
    ByHandWork(List<Manifest> manifests, List<ExerciseFolder> exercises) {
        Map<List<Object>, Manifest.ByHand> best = new HashMap<>();
        manifests.stream()
                .flatMap(manifest -> manifest.byHand().stream())
                .forEach(one -> best.merge(
                        List.of(one.unit(), one.task()),
                        one,
                        (was, later) -> was.outcome() == Outcome.DONE ? was : later));
        if (!best.isEmpty()) {
            for (ExerciseFolder exercise : exercises) {
                exercise.lesson()
                        .tasks()
                        .keySet()
                        .forEach(task -> Optional.ofNullable(best.remove(List.of(exercise.name(), task)))
                                .ifPresent(one -> tasks.put(TaskMark.name(exercise, task), one)));
            }
            for (DrillFolder drill : DrillFolder.all(exercises.get(0).root())) {
                Optional.ofNullable(best.remove(List.of(drill.name(), DrillFolder.TASK)))
                        .ifPresent(one -> drills.put("drill " + drill.number(), one));
            }
        }
        others = best.size();
    }

    boolean isDone(ExerciseFolder exercise, int task) {
        return done(tasks).contains(TaskMark.name(exercise, task));
    }

    int drillsDone() {
        return done(drills).size();
    }

    Optional<Note> note(boolean counted) {
        List<String> done =
                Stream.concat(done(tasks).stream(), done(drills).stream()).toList();
        int tried = tasks.size() + drills.size() - done.size();
        return done.isEmpty() && tried == 0 && others == 0
                ? Optional.empty()
                : Optional.of(new Note.ByHand(done, tried, others, counted));
    }

    /** The files' names are the course's, and none of the student's. */
    void writeTranscripts(Path folder) throws IOException {
        Folders.delete(folder);
        for (Map<String, Manifest.ByHand> some : List.of(tasks, drills)) {
            for (Map.Entry<String, Manifest.ByHand> one : some.entrySet()) {
                AtomicFile.write(
                        Files.createDirectories(folder).resolve(one.getKey().replace(' ', '-') + ".txt"),
                        one.getValue().transcript().replaceAll("[\\p{Cntrl}&&[^\\n\\t]]", " "));
            }
        }
    }

    private static List<String> done(Map<String, Manifest.ByHand> some) {
        return some.keySet().stream()
                .filter(name -> requireNonNull(some.get(name)).outcome() == Outcome.DONE)
                .toList();
    }
}
