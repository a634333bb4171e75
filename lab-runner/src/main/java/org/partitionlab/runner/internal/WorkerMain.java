package org.partitionlab.runner.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.Set;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.junit.platform.engine.FilterResult;
import org.junit.platform.engine.TestDescriptor;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.PostDiscoveryFilter;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.platform.launcher.listeners.SummaryGeneratingListener;
import org.partitionlab.course.Task;
import org.partitionlab.course.internal.RunParameters;
import org.partitionlab.course.internal.record.Section;
import org.partitionlab.support.internal.Folders;
import org.partitionlab.support.internal.JsonFormat;

/** The worker JVM. It runs one {@link WorkerRequest} after another, and ends when its standard input does. */
final class WorkerMain {
    private static final PrintStream TO_RUNNER = new PrintStream(new FileOutputStream(FileDescriptor.out), true, UTF_8);

    private WorkerMain() {}

    public static void main(String[] args) throws IOException {
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        System.setIn(InputStream.nullInputStream());
        ExecutorService tests = Executors.newSingleThreadExecutor();
        // Requests run on another thread, so that this one sees at once when the runner has gone.
        for (String line = requests.readLine(); line != null; line = requests.readLine()) {
            WorkerRequest request = JsonFormat.MAPPER.readValue(line, WorkerRequest.class);
            tests.execute(() -> execute(request));
        }
        // The runner was killed, or it would have ended this JVM itself and deleted its folder.
        try {
            Folders.delete(Path.of(args[0]));
        } finally {
            Runtime.getRuntime().halt(0);
        }
    }

    private static void execute(WorkerRequest request) {
        PrintStream console =
                new PrintStream(new LineStream(line -> send(WorkerReply.Kind.CONSOLE, line)), true, UTF_8);
        System.setOut(console);
        System.setErr(console);
        String problem;
        try {
            problem = run(request);
        } catch (Throwable e) {
            problem = e.toString();
        }
        boolean spoilt = Thread.getAllStackTraces().keySet().stream()
                .anyMatch(thread -> thread.getName().equals(RunParameters.ANSWER_THREAD));
        send(spoilt ? WorkerReply.Kind.SPOILT : WorkerReply.Kind.FINISHED, problem);
    }

    private static String run(WorkerRequest request) throws IOException {
        Path tests = Path.of(request.tests());
        // The tests come first, so that an answers file cannot replace one of their classes.
        URL[] folders = {
            tests.toUri().toURL(), Path.of(request.answers()).toUri().toURL()
        };
        ClassLoader own = WorkerMain.class.getClassLoader();
        // Not closed: a cluster that is kept for the next request has this as its threads' context loader.
        Thread.currentThread().setContextClassLoader(new URLClassLoader(folders, own));
        try {
            PostDiscoveryFilter wanted =
                    test -> FilterResult.includedIf(request.sections().contains(number(test)));
            var summary = new SummaryGeneratingListener();
            LauncherFactory.create()
                    .execute(
                            LauncherDiscoveryRequestBuilder.request()
                                    .selectors(DiscoverySelectors.selectClasspathRoots(Set.of(tests)))
                                    .filters(wanted)
                                    .configurationParameters(request.parameters())
                                    .build(),
                            summary);
            return summary.getSummary().getFailures().stream()
                    .map(failure -> failure.getException().toString())
                    .collect(joining("\n"));
        } finally {
            Thread.currentThread().setContextClassLoader(own);
        }
    }

    private static int number(TestDescriptor test) {
        return test.getSource()
                .filter(MethodSource.class::isInstance)
                .map(source -> ((MethodSource) source).getJavaMethod().getAnnotation(Task.class))
                .map(Task::value)
                .orElse(Section.WALKTHROUGH);
    }

    private static void send(WorkerReply.Kind kind, String text) {
        TO_RUNNER.println(WorkerReply.MARK + JsonFormat.MAPPER.valueToTree(new WorkerReply(kind, text)));
    }
}
