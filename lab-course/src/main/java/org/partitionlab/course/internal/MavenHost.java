package org.partitionlab.course.internal;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.partitionlab.cluster.internal.KafkaLog;
import org.partitionlab.course.internal.catalog.CoursePart;
import org.partitionlab.course.internal.catalog.CourseUnit;
import org.partitionlab.course.internal.catalog.ExerciseFolder;
import org.partitionlab.course.internal.console.TranscriptText;
import org.partitionlab.course.internal.engine.RunConfig;
import org.partitionlab.course.internal.engine.RunConfig.Conditions;
import org.partitionlab.course.internal.progress.AnswersVersion;
import org.partitionlab.course.internal.record.RunRecord;
import org.partitionlab.course.internal.record.Section;
import org.partitionlab.support.internal.ConsoleText;
import org.partitionlab.support.internal.DiskSpace;
import org.partitionlab.support.internal.LabException;

/**
 * A run that Maven or an IDE began. They tell nothing but the test class, so the rest follows from its module.
 *
 * @param module the exercise's own, or its solution's
 */
public record MavenHost(ExerciseFolder exercise, Path module) implements RunConfig.Host {
    /** The one thing that a user may set, as in {@code -Dlab.seed=7}. */
    public static final String SEED = "lab.seed";

    public static RunConfig configOf(Class<?> test, Optional<String> seed) throws IOException, URISyntaxException {
        DiskSpace.unusedVariable().ifPresent(System.err::println);
        Path module = moduleOf(test);
        Path root = requireNonNull(requireNonNull(module.getParent()).getParent());
        var exercise = new ExerciseFolder(root, module.getFileName().toString());
        var host = new MavenHost(exercise, module);
        Path script = exercise.shellAnswers();
        var answers = host.ofSolution()
                ? new RunConfig.InFiles(exercise.solution(), null, null)
                : new RunConfig.InFiles(
                        exercise.answers(), exercise.isEditedScript(script) ? script : null, host.version(test));
        var conditions = Conditions.usual(seed.map(MavenHost::number).orElseGet(Conditions::freshSeed));
        return new RunConfig(exercise, answers, conditions, module.resolve(ExerciseFolder.RESULTS), host);
    }

    @Override
    public String command(CourseUnit unit, long seed) {
        return "mvn test -pl " + unit.display(module) + " -D" + SEED + "=" + seed;
    }

    @Override
    public String advice(RunRecord run) {
        String command = "mvn test -pl exercises/";
        String again = command + exercise.name();
        int tasks = exercise.lesson().tasks().size();
        String next;
        if (ofSolution()) {
            next = "That was the solution. To try it yourself:  " + again;
        } else if (run.hasLabFault()) {
            next = "A LAB FAULT says nothing about your answer. To run again:  " + again;
        } else if (!run.tasks().stream().allMatch(Section::done)) {
            Path script = exercise.shellAnswers();
            next = "Edit       " + exercise.display(exercise.answers())
                    + (Files.exists(script) ? "\n  or       " + exercise.display(script) : "")
                    + "\nThen run   " + again + "\nBy hand    ./lab try " + exercise.name()
                    + "\nHints      " + exercise.display(exercise.lessonFile())
                    + "\n\nMaven reports BUILD FAILURE below until every task is DONE.";
        } else if (run.tasks().size() < tasks) {
            next = "To run all " + tasks + " tasks:  " + again;
        } else {
            CoursePart part = CoursePart.of(exercise);
            Optional<ExerciseFolder> after = exercise.next();
            boolean endsPart = after.filter(part.exercises()::contains).isEmpty();
            next = (endsPart && !part.drills().isEmpty()
                            ? "That was the last exercise of its part. " + part.drillAdvice() + "\n"
                            : "")
                    + after.map(following -> "Next, read " + exercise.display(following.lessonFile()) + " and run:  "
                                    + command + following.name())
                            .orElse("No exercise follows this one. ./lab list shows what is left to do.");
        }
        String files = TranscriptText.FILE_NAME + " and " + KafkaLog.FILE_NAME + " are in "
                + exercise.display(module.resolve(ExerciseFolder.RESULTS));
        return "\n" + ConsoleText.indent(next + "\n" + files, 2);
    }

    private boolean ofSolution() {
        return module.equals(exercise.solutionFolder());
    }

    private String version(Class<?> test) throws IOException, URISyntaxException {
        URL compiled = test.getResource("Answers.class");
        return compiled != null && compiled.getProtocol().equals("file")
                ? AnswersVersion.compiledInto(Path.of(compiled.toURI()), exercise)
                : AnswersVersion.of(exercise);
    }

    private static long number(String seed) {
        if (!seed.strip().matches("-?\\d{1,18}")) {
            throw new LabException(SEED + " must be a whole number, not \"" + seed.strip() + "\".");
        }
        return Long.parseLong(seed.strip());
    }

    /** The module that a test class was compiled in; failing that, the working directory, which IDEs set to it. */
    private static Path moduleOf(Class<?> test) throws URISyntaxException {
        Path classes =
                Path.of(test.getProtectionDomain().getCodeSource().getLocation().toURI());
        return Stream.concat(
                        Stream.iterate(classes, Objects::nonNull, Path::getParent),
                        Stream.of(Path.of("").toAbsolutePath()))
                .filter(folder -> String.valueOf(folder.getFileName()).matches("\\d\\d-.+"))
                .filter(folder -> Files.isRegularFile(folder.resolve("pom.xml")))
                .findFirst()
                .orElseThrow(
                        () -> new LabException("Run this test with its exercise's folder as the working directory."));
    }
}
