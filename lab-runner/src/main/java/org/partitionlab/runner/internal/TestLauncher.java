package org.partitionlab.runner.internal;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.Set;
import org.junit.platform.engine.FilterResult;
import org.junit.platform.engine.TestDescriptor;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.engine.support.store.Namespace;
import org.junit.platform.launcher.LauncherSession;
import org.junit.platform.launcher.PostDiscoveryFilter;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.platform.launcher.listeners.SummaryGeneratingListener;
import org.partitionlab.course.Task;
import org.partitionlab.course.internal.engine.RunConfig;
import org.partitionlab.course.internal.record.Section;

/** Runs an exercise's compiled tests with JUnit, on the calling thread, and hands the engine its configuration. */
public final class TestLauncher {
    private TestLauncher() {}

    /** Runs one section for a person to answer. Returns what went wrong outside the verdict, if anything did. */
    public static String runByHand(RunConfig config, int section, SourceCompiler compiler) throws IOException {
        try {
            Path tests = compiler.keptTests(config.unit());
            return run(config, Set.of(section), tests, tests);
        } catch (SourceCompiler.Rejected e) {
            return String.valueOf(e.getMessage());
        }
    }

    /** Returns JUnit's failures. */
    static String run(RunConfig config, Set<Integer> sections, Path tests, Path answers) throws IOException {
        // The tests come first, so that an answers file cannot replace one of their classes.
        URL[] folders = {tests.toUri().toURL(), answers.toUri().toURL()};
        ClassLoader own = TestLauncher.class.getClassLoader();
        // Not closed: a cluster that is kept for the next request has this as its threads' context loader.
        Thread.currentThread().setContextClassLoader(new URLClassLoader(folders, own));
        try (LauncherSession session = LauncherFactory.openSession()) {
            session.getStore().put(Namespace.create(RunConfig.class), RunConfig.class, config);
            PostDiscoveryFilter wanted = test -> FilterResult.includedIf(sections.contains(number(test)));
            var request = LauncherDiscoveryRequestBuilder.request()
                    .selectors(DiscoverySelectors.selectClasspathRoots(Set.of(tests)))
                    .filters(wanted);
            var summary = new SummaryGeneratingListener();
            session.getLauncher().execute(request.build(), summary);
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
