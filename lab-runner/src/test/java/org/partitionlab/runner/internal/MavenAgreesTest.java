package org.partitionlab.runner.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.OutputStream;
import java.io.PrintStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.TagFilter;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.partitionlab.course.internal.catalog.ExerciseFolder;
import org.partitionlab.course.internal.progress.AnswersVersion;
import org.partitionlab.course.internal.progress.Progress;
import org.partitionlab.course.internal.progress.ProgressFile;
import org.partitionlab.course.internal.record.Outcome;
import org.partitionlab.course.internal.record.RunRecord;
import org.partitionlab.course.internal.record.Verdict;

/** A student's files get the same record from a launcher that knows nothing of the lab as from the worker. */
class MavenAgreesTest {
    private static final long SEED = 7;

    @RegisterExtension
    static final SharedRunner RUNNER = new SharedRunner();

    /** As Surefire and IDEs do it: classes in the module's {@code target}, and no word but the seed. */
    private static RunRecord asMavenRuns(ExerciseFolder exercise) throws Exception {
        Files.createFile(exercise.folder().resolve("pom.xml"));
        Path classes = Files.createDirectories(exercise.folder().resolve("target/classes"));
        Path tests;
        try (SourceCompiler compiler = new SourceCompiler()) {
            compiler.answers(exercise, exercise.answers(), classes);
            tests = compiler.keptTests(exercise);
        }
        // Its advice speaks of a BUILD FAILURE, which would mislead a reader of this build's log.
        PrintStream console = System.out;
        System.setOut(new PrintStream(OutputStream.nullOutputStream(), false, UTF_8));
        try (var loader = new URLClassLoader(
                new URL[] {tests.toUri().toURL(), classes.toUri().toURL()})) {
            LauncherFactory.create()
                    .execute(LauncherDiscoveryRequestBuilder.request()
                            .selectors(DiscoverySelectors.selectClass(
                                    loader.loadClass(exercise.packageName() + ".AlterTest")))
                            .filters(TagFilter.includeTags("task"))
                            .configurationParameter("lab.seed", Long.toString(SEED))
                            .build());
        } finally {
            System.setOut(console);
        }
        return RunRecord.read(exercise.results().resolve(RunRecord.FILE_NAME));
    }

    @Test
    void onVerdictsTranscriptsAndDrawnCases(@TempDir Path root) throws Exception {
        UntouchedCourse.writeTo(root);
        var alter = new ExerciseFolder(root.toRealPath(), "03-alter");
        String memorised = "return before == 4 && hash % before != hash % after;";
        Files.writeString(
                alter.answers(),
                Files.readString(alter.stub())
                        .replaceFirst("(?s)static boolean keyMoves.*?}", AlterAnswer.RULE + "{ " + memorised + " }"));
        Files.writeString(
                alter.shellAnswers(),
                "growOrders() { kafka-topics.sh --alter --topic orders --partitions 7"
                        + " --replica-assignment 1,2,3,1,2,3,1; }");

        RunRecord maven = asMavenRuns(alter);
        RunRecord worker = Course.ran(RUNNER.run(Job.tasks(alter, alter.answers(), root.resolve("run"))
                .withScript(alter.shellAnswers())
                .withSeed(SEED)));

        assertThat(maven.tasks())
                .extracting(task -> task.verdict().outcome())
                .containsExactly(Outcome.DONE, Outcome.TO_DO, Outcome.WRONG);
        String inMaven = "mvn test -pl exercises/03-alter -Dlab.seed=7";
        Verdict drawn = maven.tasks().get(2).verdict();
        assertThat(drawn.reason()).endsWith(inMaven);
        assertThat(worker)
                .isEqualTo(maven.endingWith(
                        drawn.withReason(drawn.reason().replace(inMaven, "./lab run 03-alter --seed 7"))));
        assertThat(ProgressFile.read(alter).inFiles().get(1))
                .isEqualTo(new Progress.Result(Outcome.DONE, AnswersVersion.of(alter)));
    }
}
