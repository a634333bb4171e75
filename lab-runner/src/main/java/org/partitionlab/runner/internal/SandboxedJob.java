package org.partitionlab.runner.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.partitionlab.cluster.internal.KafkaLog;
import org.partitionlab.course.internal.catalog.CourseUnit;
import org.partitionlab.course.internal.catalog.ExerciseFolder;
import org.partitionlab.course.internal.console.TranscriptText;
import org.partitionlab.course.internal.engine.RunConfig.InFiles;
import org.partitionlab.course.internal.record.RunRecord;
import org.partitionlab.runner.internal.sandbox.Bubblewrap;
import org.partitionlab.runner.internal.sandbox.Sandbox;
import org.partitionlab.support.internal.Folders;
import org.partitionlab.support.internal.UserText;

/**
 * A job's way into a sandbox and back. The two share no folder that can be written, so the student's files go in with
 * the request, and the run's files come out as replies.
 */
final class SandboxedJob {
    private static final Set<String> FILES =
            Set.of(RunRecord.FILE_NAME, RunRecord.IF_HALTED_FILE_NAME, TranscriptText.FILE_NAME, KafkaLog.FILE_NAME);

    /** Of a log, so much of its end comes out. */
    private static final int MOST_OF_A_LOG = 1_000_000;

    private static final Path FOLDER = Bubblewrap.PRIVATE.resolve("job");

    private SandboxedJob() {}

    /** Outside. Only the instructor's own stub is compiled here. */
    static WorkerMain.Request requestFor(Job job, Path tests, Sandbox sandbox, SourceCompiler compiler)
            throws IOException, SourceCompiler.Rejected {
        ExerciseFolder exercise = sandbox.supply((ExerciseFolder) job.exercise());
        Map<String, String> sources = new HashMap<>();
        Path java = exercise.stub();
        Path classes = null;
        if (job.answers().equals(job.exercise().stub())) {
            classes = sandbox.supplyClasses(compiler.stub(job.exercise()));
        } else {
            sources.put(CourseUnit.ANSWERS, UserText.read(job.answers()));
            java = FOLDER.resolve(CourseUnit.ANSWERS);
        }
        Path script = job.files().script();
        if (script != null) {
            sources.put(CourseUnit.SHELL_ANSWERS, UserText.read(script));
        }
        var inside = new Job(
                exercise,
                new InFiles(java, script == null ? null : FOLDER.resolve(CourseUnit.SHELL_ANSWERS), null),
                job.sections(),
                FOLDER,
                job.conditions(),
                job.host());
        return new WorkerMain.Request(inside, sandbox.supplyClasses(tests), classes, sources);
    }

    /** Outside. It takes no name but those of a run's own files. */
    static void keep(WorkerReply file, Path output) throws IOException {
        if (FILES.contains(file.name())) {
            Files.write(output.resolve(file.name()), withPlainNames(file.text()).getBytes(UTF_8));
        }
    }

    /** A student knows their file as {@code Answers.java}. */
    static String withPlainNames(String text) {
        return text.replace(FOLDER + "/", "");
    }

    /** Inside: writes the student's files. */
    static void unpack(Map<String, String> sources) throws IOException {
        Folders.fresh(FOLDER);
        for (Map.Entry<String, String> source : sources.entrySet()) {
            Files.writeString(FOLDER.resolve(source.getKey()), source.getValue());
        }
    }

    /** Inside. */
    static WorkerReply replyWith(Path file) throws IOException {
        String name = file.getFileName().toString();
        try (InputStream in = Files.newInputStream(file)) {
            in.skipNBytes(name.equals(KafkaLog.FILE_NAME) ? Math.max(0, Files.size(file) - MOST_OF_A_LOG) : 0);
            return new WorkerReply(WorkerReply.Kind.FILE, new String(in.readAllBytes(), UTF_8), name);
        }
    }
}
