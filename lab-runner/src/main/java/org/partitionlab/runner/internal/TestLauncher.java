package org.partitionlab.runner.internal;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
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
import org.partitionlab.course.internal.answers.Person;
import org.partitionlab.course.internal.catalog.CourseUnit;
import org.partitionlab.course.internal.record.Section;

/** Runs an exercise's compiled tests with JUnit, on the calling thread. */
public final class TestLauncher {
    private TestLauncher() {}

    /** Runs one section for a person to answer. Returns what went wrong outside the verdict, if anything did. */
    public static String runFor(
            Person person, SourceCompiler compiler, CourseUnit exercise, int section, long seed, Path output)
            throws IOException {
        Person.PRESENT.set(person);
        try {
            String tests = compiler.keptTests(exercise).toString();
            return run(new WorkerRequest(
                    tests,
                    tests,
                    Set.of(section),
                    Map.of(
                            RunParameters.folderOf(exercise),
                            exercise.folder().toString(),
                            RunParameters.OUTPUT,
                            output.toString(),
                            RunParameters.SEED,
                            Long.toString(seed))));
        } catch (SourceCompiler.Rejected e) {
            return "The tests of " + exercise.name() + " do not compile:\n" + e.getMessage();
        } finally {
            Person.PRESENT.remove();
        }
    }

    static String run(WorkerRequest request) throws IOException {
        Path tests = Path.of(request.tests());
        // The tests come first, so that an answers file cannot replace one of their classes.
        URL[] folders = {
            tests.toUri().toURL(), Path.of(request.answers()).toUri().toURL()
        };
        ClassLoader own = TestLauncher.class.getClassLoader();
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
}
