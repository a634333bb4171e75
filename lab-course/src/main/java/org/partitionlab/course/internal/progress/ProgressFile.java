package org.partitionlab.course.internal.progress;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.partitionlab.course.internal.catalog.CourseUnit;
import org.partitionlab.course.internal.catalog.ExerciseFolder;
import org.partitionlab.course.internal.record.Outcome;
import org.partitionlab.course.internal.record.RunRecord;
import org.partitionlab.course.internal.record.Section;
import org.partitionlab.support.internal.JsonFormat;
import org.partitionlab.support.internal.LabException;

/** Keeps a {@link Progress} in its exercise's folder, where {@code mvn clean} leaves it. */
public final class ProgressFile {
    public static final String NAME = CourseUnit.PROGRESS;

    private static final String WHAT = "a record of progress";
    private static final JsonFormat<Progress> JSON = new JsonFormat<>(WHAT, Progress.FORMAT, Progress.class);
    private static final JsonFormat<Format1> JSON_1 = new JsonFormat<>(WHAT, 1, Format1.class);

    /** It has only the work by hand. The results of the files were those in the last {@code run.json}. */
    record Format1(int format, Map<Integer, Outcome> tasks) {}

    private ProgressFile() {}

    /** Throws a {@link LabException} that names the file, if that is damaged. */
    public static Progress read(CourseUnit exercise) {
        Path file = exercise.progressFolder().resolve(NAME);
        try {
            if (Files.notExists(file)) {
                return withLastRun(Progress.NONE, exercise);
            }
            return JSON_1.matches(file)
                    ? withLastRun(
                            new Progress(Progress.FORMAT, JSON_1.read(file).tasks(), Map.of(), Map.of()), exercise)
                    : JSON.read(file);
        } catch (IOException | LabException e) {
            throw new LabException(e.getMessage() + " Delete that file to go on without it.", e);
        }
    }

    /** Changes the progress, and returns the result. Other threads and JVMs that do the same take turns. */
    public static synchronized Progress update(CourseUnit exercise, UnaryOperator<Progress> change) throws IOException {
        // The file itself cannot hold the lock, since each write replaces it.
        Path lock = Files.createDirectories(exercise.root().resolve(".lab")).resolve("progress.lock");
        try (FileChannel channel = FileChannel.open(lock, CREATE, WRITE)) {
            var unused = channel.lock();
            Progress changed = change.apply(read(exercise));
            JSON.write(exercise.progressFolder().resolve(NAME), changed);
            return changed;
        }
    }

    /** Call this before a run replaces {@code run.json}, whose results may not be in this file yet. */
    public static void keepLastRun(CourseUnit exercise) throws IOException {
        update(exercise, UnaryOperator.identity());
    }

    private static Progress withLastRun(Progress known, CourseUnit unit) throws IOException {
        if (!(unit instanceof ExerciseFolder exercise)) {
            return known;
        }
        Path run = exercise.results().resolve(RunRecord.FILE_NAME);
        if (Files.notExists(run)) {
            return known;
        }
        boolean current = Files.exists(exercise.answers());
        for (Path answers : AnswersVersion.files(exercise)) {
            current &= Files.getLastModifiedTime(answers).compareTo(Files.getLastModifiedTime(run)) <= 0;
        }
        String version = current ? AnswersVersion.of(exercise) : AnswersVersion.UNKNOWN;
        Progress all = known;
        for (Section task : RunRecord.read(run).tasks()) {
            all = all.withResult(task.number(), task.verdict().outcome(), version);
        }
        return all;
    }
}
