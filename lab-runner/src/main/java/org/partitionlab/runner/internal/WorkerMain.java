package org.partitionlab.runner.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.partitionlab.course.internal.answers.AnswerRunner;
import org.partitionlab.support.internal.Folders;
import org.partitionlab.support.internal.JsonFormat;

/** The worker JVM. It runs one {@link Request} after another, and ends when its standard input does. */
final class WorkerMain {
    private static final PrintStream TO_RUNNER = new PrintStream(new FileOutputStream(FileDescriptor.out), true, UTF_8);

    private WorkerMain() {}

    /** One line of JSON on the worker's standard input: a job, and the folders of its compiled tests and answers. */
    record Request(Job job, Path tests, Path answers) {}

    public static void main(String[] args) throws IOException {
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        System.setIn(InputStream.nullInputStream());
        ExecutorService tests = Executors.newSingleThreadExecutor();
        // Requests run on another thread, so that this one sees at once when the runner has gone.
        for (String line = requests.readLine(); line != null; line = requests.readLine()) {
            Request request = JsonFormat.MAPPER.readValue(line, Request.class);
            tests.execute(() -> execute(request));
        }
        // The runner was killed, or it would have ended this JVM itself and deleted its folder.
        try {
            Folders.delete(Path.of(args[0]));
        } finally {
            Runtime.getRuntime().halt(0);
        }
    }

    private static void execute(Request request) {
        PrintStream console =
                new PrintStream(new LineStream(line -> send(WorkerReply.Kind.CONSOLE, line)), true, UTF_8);
        System.setOut(console);
        System.setErr(console);
        String problem;
        try {
            problem = TestLauncher.run(request.job.config(), request.job.sections(), request.tests, request.answers);
        } catch (Throwable e) {
            problem = e.toString();
        }
        send(AnswerRunner.anyStillRunning() ? WorkerReply.Kind.SPOILT : WorkerReply.Kind.FINISHED, problem);
    }

    private static void send(WorkerReply.Kind kind, String text) {
        TO_RUNNER.println(WorkerReply.MARK + JsonFormat.MAPPER.valueToTree(new WorkerReply(kind, text)));
    }
}
