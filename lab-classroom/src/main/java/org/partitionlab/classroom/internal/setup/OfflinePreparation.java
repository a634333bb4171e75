package org.partitionlab.classroom.internal.setup;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.partitionlab.course.internal.catalog.ExerciseFolder;
import org.partitionlab.course.internal.record.RunRecord;
import org.partitionlab.course.internal.record.Section;
import org.partitionlab.support.internal.ConsoleText;
import org.partitionlab.support.internal.DiskSpace;
import org.partitionlab.support.internal.Folders;
import org.partitionlab.support.internal.LabException;
import org.partitionlab.support.internal.MavenCommand;
import org.partitionlab.support.internal.OnExit;

/**
 * Has Maven fetch all that the course needs, and then proves it with the network turned off. It works in a scratch
 * copy, so that a student's answers can neither stop it nor lose their results.
 */
public final class OfflinePreparation {
    private OfflinePreparation() {}

    /**
     * Returns once a walkthrough has run offline.
     *
     * @param withHandouts whether to fetch the PDF tools too
     * @throws LabException with Maven's own words, if a step fails
     */
    public static void run(Path course, boolean withHandouts, Consumer<String> progress)
            throws IOException, InterruptedException {
        inScratchCopy(course, (scratch, first) -> {
            String profile = withHandouts ? "-Ppdf-tools" : "-P!pdf-tools";
            progress.accept("[1/3] Fetching what ./lab needs" + (withHandouts ? ", and the handouts' PDF tools" : ""));
            maven(scratch, "clean", "process-classes", "-pl", "lab-cli", profile);
            progress.accept("[2/3] Fetching what the exercises need");
            maven(scratch, "test", "-pl", first.display(first.folder()), "-Dgroups=walkthrough");
            progress.accept("[3/3] Running " + first.name() + " offline");
            runOffline(scratch, first);
        });
    }

    /** Fetches nothing. Throws as {@link #run} does. */
    static void prove(Path course) throws IOException, InterruptedException {
        inScratchCopy(course, OfflinePreparation::runOffline);
    }

    /** Maven also succeeds when its settings skip the tests, so the run's own record decides. */
    private static void runOffline(Path scratch, ExerciseFolder exercise) throws IOException, InterruptedException {
        Path record = exercise.results().resolve(RunRecord.FILE_NAME);
        Files.deleteIfExists(record);
        maven(scratch, "--offline", "test", "-pl", exercise.display(exercise.folder()), "-Dgroups=walkthrough");
        if (Files.notExists(record)
                || RunRecord.read(record).section(Section.WALKTHROUGH).isEmpty()) {
            throw new LabException(
                    "Maven succeeded, but ran no test. Remove skipTests from MAVEN_ARGS or from Maven's settings.");
        }
    }

    private interface Work {
        void run(Path scratch, ExerciseFolder first) throws IOException, InterruptedException;
    }

    private static void inScratchCopy(Path course, Work work) throws IOException, InterruptedException {
        Path scratch = Files.createTempDirectory("partition-lab-offline-");
        OnExit onExit = new OnExit(() -> Folders.delete(scratch));
        try {
            StudentCopy.write(course, scratch);
            work.run(scratch, ExerciseFolder.all(scratch).get(0));
        } catch (IOException e) {
            DiskSpace.requireTemporary();
            throw e;
        } finally {
            if (onExit.cancel()) {
                Folders.delete(scratch);
            }
        }
    }

    private static void maven(Path folder, String... arguments) throws IOException, InterruptedException {
        Path log = folder.resolve("maven.log");
        if (!MavenCommand.run(folder, log, List.of(arguments))) {
            DiskSpace.requireTemporary();
            throw new LabException("This machine is not ready for work offline: mvn " + String.join(" ", arguments)
                    + " failed.\n" + ConsoleText.abridged(new String(Files.readAllBytes(log), UTF_8), "left out"));
        }
    }
}
