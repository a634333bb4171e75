package org.partitionlab.runner.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.jspecify.annotations.Nullable;
import org.partitionlab.course.internal.answers.AnswerRunner;
import org.partitionlab.course.internal.clusters.ClusterPool;
import org.partitionlab.course.internal.engine.RunConfig;
import org.partitionlab.runner.internal.sandbox.Bubblewrap;
import org.partitionlab.support.internal.Folders;
import org.partitionlab.support.internal.JsonFormat;

/** The worker JVM. It runs one {@link Request} after another, and ends when its standard input does. */
final class WorkerMain {
    private final PrintStream toRunner = new PrintStream(new FileOutputStream(FileDescriptor.out), true, UTF_8);
    private final String mark;
    private final Map<List<Object>, Path> compiled = new HashMap<>();
    private @Nullable SourceCompiler compiler;

    private WorkerMain(String mark) {
        this.mark = mark;
    }

    /**
     * One line of JSON on the worker's standard input.
     *
     * @param tests the folder of the job's compiled tests
     * @param answers that of its compiled answers; null if the worker is to compile them
     * @param sources in a sandbox, the text of each of the student's files
     */
    record Request(
            Job job,
            Path tests,
            @Nullable Path answers,
            @JsonSetter(nulls = Nulls.SET) @Nullable Map<String, String> sources) {}

    public static void main(String[] args) throws IOException {
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        System.setIn(InputStream.nullInputStream());
        // The first line is what each reply starts with.
        WorkerMain worker = new WorkerMain(String.valueOf(requests.readLine()));
        ExecutorService tests = Executors.newSingleThreadExecutor();
        // Requests run on another thread, so that this one sees at once when the runner has gone.
        for (String line = requests.readLine(); line != null; line = requests.readLine()) {
            Request request = JsonFormat.MAPPER.readValue(line, Request.class);
            tests.execute(() -> worker.execute(request));
        }
        // The runner was killed, or it would have ended this JVM itself and deleted its folder.
        try {
            Folders.delete(Path.of(args[0]));
        } finally {
            Runtime.getRuntime().halt(0);
        }
    }

    private void execute(Request request) {
        PrintStream console =
                new PrintStream(new LineStream(line -> send(WorkerReply.Kind.CONSOLE, line)), true, UTF_8);
        System.setOut(console);
        System.setErr(console);
        String problem;
        try {
            Job job = request.job;
            if (request.sources != null) {
                SandboxedJob.unpack(request.sources);
            }
            Path answers = request.answers == null ? compile(job) : request.answers;
            send(WorkerReply.Kind.COMPILED, "");
            RunConfig config = job.config(request.sources == null ? job.host() : new InSandbox());
            problem = TestLauncher.run(config, job.sections(), request.tests, answers);
        } catch (SourceCompiler.Rejected e) {
            send(WorkerReply.Kind.NOT_COMPILED, String.valueOf(e.getMessage()));
            return;
        } catch (Throwable e) {
            problem = e.toString();
        }
        send(AnswerRunner.anyStillRunning() ? WorkerReply.Kind.SPOILT : WorkerReply.Kind.FINISHED, problem);
    }

    /** Once for all tasks of an exercise. */
    private Path compile(Job job) throws IOException, SourceCompiler.Rejected {
        List<Object> source = List.of(job.exercise(), Files.readString(job.answers()));
        Path classes = compiled.get(source);
        if (classes == null) {
            compiler = compiler == null ? new SourceCompiler() : compiler;
            classes = Files.createTempDirectory(Bubblewrap.PRIVATE, "classes");
            compiler.answers(job.exercise(), job.answers(), classes);
            compiled.put(source, classes);
        }
        return classes;
    }

    private final class InSandbox implements RunConfig.Host {
        @Override
        public void wrote(Path file) throws IOException {
            send(SandboxedJob.replyWith(file));
        }

        @Override
        public List<String> aroundAShellAnswer(Path shellHome) {
            return Bubblewrap.aroundAnAnswer(shellHome);
        }

        @Override
        public void ended(ClusterPool.Shape shape) {
            // The cluster is kept for the student's next task.
        }
    }

    private void send(WorkerReply.Kind kind, String text) {
        send(new WorkerReply(kind, text, ""));
    }

    private void send(WorkerReply reply) {
        toRunner.println(mark + JsonFormat.MAPPER.valueToTree(reply));
    }
}
