package org.partitionlab.course;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.lang.reflect.Method;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Properties;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.MethodOrdererContext;
import org.junit.jupiter.api.extension.AfterAllCallback;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.ExtensionConfigurationException;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.InvocationInterceptor;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolutionException;
import org.junit.jupiter.api.extension.ParameterResolver;
import org.junit.jupiter.api.extension.ReflectiveInvocationContext;
import org.partitionlab.course.internal.RunParameters;
import org.partitionlab.course.internal.answers.AnswerRunner;
import org.partitionlab.course.internal.answers.Answerer;
import org.partitionlab.course.internal.answers.FileAnswers;
import org.partitionlab.course.internal.answers.Person;
import org.partitionlab.course.internal.answers.PersonAnswers;
import org.partitionlab.course.internal.answers.ShellAnswers;
import org.partitionlab.course.internal.catalog.CourseUnit;
import org.partitionlab.course.internal.catalog.DrillFolder;
import org.partitionlab.course.internal.catalog.ExerciseFolder;
import org.partitionlab.course.internal.clusters.ClusterPool;
import org.partitionlab.course.internal.console.VerdictText;
import org.partitionlab.course.internal.engine.ExerciseRun;
import org.partitionlab.course.internal.engine.SectionJudge;
import org.partitionlab.course.internal.engine.SectionRun;
import org.partitionlab.course.internal.engine.Seed;
import org.partitionlab.course.internal.progress.AnswersVersion;
import org.partitionlab.course.internal.record.Outcome;
import org.partitionlab.course.internal.record.Section;
import org.partitionlab.course.internal.record.Unsolved;
import org.partitionlab.course.internal.record.Verdict;
import org.partitionlab.support.internal.DiskSpace;
import org.partitionlab.support.internal.OnExit;

/** Runs an {@link Exercise} and gives the verdicts. Maven, IDEs and the runner all go through it, so they agree. */
final class ExerciseExtension implements BeforeAllCallback, AfterAllCallback, ParameterResolver, InvocationInterceptor {
    private static final ExtensionContext.Namespace NAMESPACE =
            ExtensionContext.Namespace.create(ExerciseExtension.class);

    /** The walkthrough, then the tasks by number. */
    static final class InLessonOrder implements MethodOrderer {
        @Override
        public void orderMethods(MethodOrdererContext context) {
            context.getMethodDescriptors().sort(Comparator.comparingInt(method -> number(method.getMethod())));
        }
    }

    @Override
    public void beforeAll(ExtensionContext context) throws IOException, URISyntaxException {
        // Kafka does not start under a Turkish locale, and an IDE may ignore the flags that Maven passes.
        Locale.setDefault(Locale.US);
        Optional<Path> drill = context.getConfigurationParameter(RunParameters.DRILL, Path::of);
        Optional<Path> given = drill.or(() -> context.getConfigurationParameter(RunParameters.EXERCISE, Path::of));
        Path module = given.isPresent() ? given.get() : moduleOf(context.getRequiredTestClass());
        Path kind = requireNonNull(module.getParent());
        Path root = requireNonNull(kind.getParent());
        var exercise = new ExerciseFolder(root, module.getFileName().toString());
        CourseUnit unit = drill.isPresent() ? new DrillFolder(root, exercise.name()) : exercise;
        ExerciseRun run = new ExerciseRun(
                unit,
                context.getConfigurationParameter(RunParameters.ANSWERS, Path::of)
                        .orElseGet(
                                drill.isPresent()
                                        ? unit::stub
                                        : kind.endsWith("solutions") ? exercise::solution : exercise::answers),
                answersVersion(context, exercise, kind.endsWith("solutions")),
                context.getConfigurationParameter(RunParameters.OUTPUT, Path::of)
                        .orElse(module.resolve(ExerciseFolder.RESULTS)),
                context.getConfigurationParameter(RunParameters.VERDICT_STYLE, VerdictText::valueOf)
                        .orElse(VerdictText.PLAIN),
                seed(context, kind.getFileName() + "/" + exercise.name(), exercise),
                Person.PRESENT.get());
        context.getStore(NAMESPACE).put(ExerciseRun.class, run);
        run.begin(shape(context).brokers());
        if (underMaven(context)) {
            DiskSpace.unusedVariable().ifPresent(System.err::println);
        }
    }

    @Override
    public void afterAll(ExtensionContext context) throws IOException {
        ExerciseRun run = context.getStore(NAMESPACE).get(ExerciseRun.class, ExerciseRun.class);
        try {
            if (run != null) {
                run.finish(underMaven(context));
            }
        } finally {
            if (!context.getConfigurationParameter(RunParameters.KEEP_CLUSTER, Boolean::valueOf)
                    .orElse(false)) {
                ClusterPool.closeAll();
            } else if (context.getConfigurationParameter(RunParameters.READY_CLUSTER)
                    .isPresent()) {
                ClusterPool.prepare(shape(context));
            }
        }
    }

    @Override
    public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
        return Stage.class.isAssignableFrom(parameter.getParameter().getType());
    }

    @Override
    public Object resolveParameter(ParameterContext parameter, ExtensionContext context) {
        int number = number(context.getRequiredTestMethod());
        if (parameter.getParameter().getType() != (number == Section.WALKTHROUGH ? Scene.class : Check.class)) {
            throw new ParameterResolutionException("A @Walkthrough takes one Scene, and a @Task takes one Check.");
        }
        ExerciseRun run = run(context);
        SectionRun section = new SectionRun(shape(context), run.beginSection(number), answers(context));
        return number == Section.WALKTHROUGH
                ? new Scene(section, run::observe)
                : new Check(section, run.seed(), number);
    }

    @Override
    public void interceptTestMethod(
            Invocation<@Nullable Void> invocation, ReflectiveInvocationContext<Method> call, ExtensionContext context)
            throws Throwable {
        if (call.getArguments().size() != 1 || !(call.getArguments().get(0) instanceof Stage given)) {
            throw new ExtensionConfigurationException("A @Walkthrough takes one Scene, and a @Task takes one Check.");
        }
        SectionRun stage = given.section;
        int number = number(call.getExecutable());
        ExerciseRun run = run(context);
        AnswerRunner answers = answers(context);
        Person person = Person.PRESENT.get();
        if (person != null && number == Section.WALKTHROUGH) {
            invocation.skip();
            lookAround(person, null, stage);
            return;
        }
        OnExit onExit = new OnExit(
                () -> answers.exitVerdict().ifPresent(verdict -> finishEarly(context, number, stage, verdict)));

        Verdict verdict = SectionJudge.judge(invocation::proceed, stage, answers, run.logFile());
        onExit.cancel();
        answers.close();
        if (person != null) {
            lookAround(person, verdict, stage);
        }
        stage.release(verdict.outcome() != Outcome.LAB_FAULT
                && !verdict.causedBy(Verdict.Kind.ANSWER_OVERLOADED)
                && !answers.stillRunning());
        run.endSection(number, stage.transcript(), verdict);
        if (verdict.outcome() == Outcome.LAB_FAULT) {
            var fault = new IllegalStateException(Unsolved.message(verdict));
            // The log has the trace of the cause. This one would show only JUnit.
            fault.setStackTrace(new StackTraceElement[0]);
            throw fault;
        } else if (verdict.outcome() != Outcome.DONE) {
            throw new Unsolved(verdict);
        }
    }

    /** The cluster is never used again: there is no telling what a person has done to it. */
    private static void lookAround(Person person, @Nullable Verdict verdict, SectionRun stage) {
        try {
            if (verdict == null) {
                stage.cluster();
            }
            person.lookAround(verdict, stage);
        } finally {
            stage.release(false);
        }
    }

    /** Null for a run that is not of the student's own files. */
    private static @Nullable String answersVersion(
            ExtensionContext context, ExerciseFolder exercise, boolean ofSolution)
            throws IOException, URISyntaxException {
        if (!underMaven(context) || ofSolution) {
            return context.getConfigurationParameter(RunParameters.ANSWERS_VERSION)
                    .orElse(null);
        }
        URL compiled = context.getRequiredTestClass().getResource("Answers.class");
        return compiled != null && compiled.getProtocol().equals("file")
                ? AnswersVersion.compiledInto(Path.of(compiled.toURI()), exercise)
                : AnswersVersion.of(exercise);
    }

    private static Seed seed(ExtensionContext context, String module, ExerciseFolder exercise) {
        String given = context.getConfigurationParameter(RunParameters.SEED)
                .orElse("" + RunParameters.freshSeed())
                .strip();
        if (!given.matches("-?\\d{1,18}")) {
            throw new ExtensionConfigurationException(
                    RunParameters.SEED + " must be a whole number, not \"" + given + "\".");
        }
        return new Seed(
                Long.parseLong(given),
                underMaven(context)
                        ? "mvn test -pl " + module + " -D" + RunParameters.SEED + "=" + given
                        : "./lab run " + exercise.name() + " --seed " + given);
    }

    private static void finishEarly(ExtensionContext context, int number, SectionRun stage, Verdict verdict) {
        try {
            run(context).endSection(number, stage.transcript(), verdict);
            run(context).finish(underMaven(context));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            stage.release(false);
            ClusterPool.closeAll();
        }
    }

    private static boolean underMaven(ExtensionContext context) {
        return context.getConfigurationParameter(RunParameters.OUTPUT).isEmpty();
    }

    private static ExerciseRun run(ExtensionContext context) {
        return requireNonNull(context.getStore(NAMESPACE).get(ExerciseRun.class, ExerciseRun.class));
    }

    private static AnswerRunner answers(ExtensionContext context) {
        ExtensionContext.Store store = context.getStore(NAMESPACE);
        AnswerRunner answers = store.get(AnswerRunner.class, AnswerRunner.class);
        if (answers == null) {
            int seconds = context.getConfigurationParameter(RunParameters.ANSWER_SECONDS, Integer::valueOf)
                    .orElse(RunParameters.USUAL_ANSWER_SECONDS);
            answers = new AnswerRunner(
                    answerer(context),
                    context.getRequiredTestClass().getPackageName() + ".Answers",
                    run(context).answersFile(),
                    Duration.ofSeconds(seconds),
                    () -> {
                        if (!underMaven(context)) {
                            run(context).beforeAnswer(number(context.getRequiredTestMethod()));
                        }
                    });
            store.put(AnswerRunner.class, answers);
        }
        return answers;
    }

    private static Answerer answerer(ExtensionContext context) {
        Person person = Person.PRESENT.get();
        if (person != null) {
            return new PersonAnswers(person);
        }
        CourseUnit exercise = run(context).exercise();
        Optional<Path> script = underMaven(context)
                ? Optional.of(exercise.folder().resolve(CourseUnit.SHELL_ANSWERS))
                        .filter(file -> !run(context).isOfSolution())
                : context.getConfigurationParameter(RunParameters.SHELL_ANSWERS, Path::of);
        return new FileAnswers(
                script.filter(file -> !(exercise instanceof ExerciseFolder own) || own.isEditedScript(file))
                        .map(file -> new ShellAnswers(file, exercise.display(file)))
                        .orElse(null));
    }

    private static ClusterPool.Shape shape(ExtensionContext context) {
        Exercise exercise = context.getRequiredTestClass().getAnnotation(Exercise.class);
        Properties own = new Properties();
        try {
            own.load(new StringReader(
                    context.getConfigurationParameter(RunParameters.SETTINGS).orElse("")));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        Stream<String> users = own.stringPropertyNames().stream().sorted().map(key -> key + "=" + own.getProperty(key));
        // A person takes their time, and Kafka's own election every five minutes would do their work.
        Stream<String> forPerson =
                Stream.ofNullable(Person.PRESENT.get()).map(person -> "auto.leader.rebalance.enable=false");
        return new ClusterPool.Shape(
                exercise.brokers(),
                Stream.of(users, forPerson, Stream.of(exercise.settings()))
                        .flatMap(part -> part)
                        .toList());
    }

    private static int number(Method method) {
        Task task = method.getAnnotation(Task.class);
        return task == null ? Section.WALKTHROUGH : task.value();
    }

    /**
     * The Maven module that a test class was compiled in; failing that, the working directory, which IDEs set to it.
     */
    private static Path moduleOf(Class<?> testClass) throws URISyntaxException {
        Path classes = Path.of(
                testClass.getProtectionDomain().getCodeSource().getLocation().toURI());
        return Stream.concat(
                        Stream.iterate(classes, Objects::nonNull, Path::getParent),
                        Stream.of(Path.of("").toAbsolutePath()))
                .filter(folder -> folder.getFileName() != null
                        && folder.getFileName().toString().matches("\\d\\d-.+"))
                .filter(folder -> Files.isRegularFile(folder.resolve("pom.xml")))
                .findFirst()
                .orElseThrow(() -> new IllegalStateException(
                        "Run this test with its exercise's folder as the working directory."));
    }
}
