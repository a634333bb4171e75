package org.partitionlab.course;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.lang.reflect.Method;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.MethodOrdererContext;
import org.junit.jupiter.api.extension.AfterAllCallback;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.ConditionEvaluationResult;
import org.junit.jupiter.api.extension.ExecutionCondition;
import org.junit.jupiter.api.extension.ExtensionConfigurationException;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.InvocationInterceptor;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolutionException;
import org.junit.jupiter.api.extension.ParameterResolver;
import org.junit.jupiter.api.extension.ReflectiveInvocationContext;
import org.partitionlab.course.internal.MavenHost;
import org.partitionlab.course.internal.clusters.ClusterPool;
import org.partitionlab.course.internal.engine.ExerciseRun;
import org.partitionlab.course.internal.engine.RunConfig;
import org.partitionlab.course.internal.engine.SectionRun;
import org.partitionlab.course.internal.record.Outcome;
import org.partitionlab.course.internal.record.Section;
import org.partitionlab.course.internal.record.Unsolved;
import org.partitionlab.course.internal.record.Verdict;

/**
 * What {@link Exercise} does: it has the engine run each of JUnit's tests. Maven, IDEs and the runner all go through
 * it, so they agree. It is here since it alone makes a {@link Scene} or a {@link Check}.
 */
final class ExerciseExtension
        implements BeforeAllCallback, AfterAllCallback, ExecutionCondition, ParameterResolver, InvocationInterceptor {
    private static final ExtensionContext.Namespace NAMESPACE = ExtensionContext.Namespace.create(RunConfig.class);
    private static final String ONE_STAGE = "A @Walkthrough takes one Scene, and a @Task takes one Check.";

    /** The walkthrough, then the tasks by number. */
    static final class InLessonOrder implements MethodOrderer {
        @Override
        public void orderMethods(MethodOrdererContext context) {
            context.getMethodDescriptors().sort(Comparator.comparingInt(method -> number(method.getMethod())));
        }
    }

    /** The lab's launcher puts its configuration in the session. Maven and IDEs know of none. */
    @Override
    public void beforeAll(ExtensionContext context) throws Exception {
        Class<?> test = context.getRequiredTestClass();
        RunConfig config = context.getStore(ExtensionContext.StoreScope.LAUNCHER_SESSION, NAMESPACE)
                .get(RunConfig.class, RunConfig.class);
        if (config == null) {
            config = MavenHost.configOf(test, context.getConfigurationParameter(MavenHost.SEED));
        }
        Exercise exercise = test.getAnnotation(Exercise.class);
        var shape = new ClusterPool.Shape(
                exercise.brokers(),
                exercise.controllers(),
                exercise.dynamicQuorum(),
                exercise.network(),
                List.of(exercise.settings()));
        context.getStore(NAMESPACE)
                .put(ExerciseRun.class, new ExerciseRun(config, shape, test.getPackageName() + ".Answers"));
    }

    @Override
    public ConditionEvaluationResult evaluateExecutionCondition(ExtensionContext context) {
        return context.getTestMethod()
                .flatMap(method -> run(context).whyLeftOut(number(method)))
                .map(ConditionEvaluationResult::disabled)
                .orElse(ConditionEvaluationResult.enabled("This release has what it needs."));
    }

    @Override
    public void afterAll(ExtensionContext context) throws IOException {
        if (context.getStore(NAMESPACE).get(ExerciseRun.class) instanceof ExerciseRun run) {
            run.finish();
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
            throw new ParameterResolutionException(ONE_STAGE);
        }
        SectionRun section = run(context).begin(number);
        return number == Section.WALKTHROUGH ? new Scene(section) : new Check(section);
    }

    @Override
    public void interceptTestMethod(
            Invocation<@Nullable Void> invocation, ReflectiveInvocationContext<Method> call, ExtensionContext context)
            throws Throwable {
        if (call.getArguments().size() != 1 || !(call.getArguments().get(0) instanceof Stage stage)) {
            throw new ExtensionConfigurationException(ONE_STAGE);
        }
        Verdict verdict = run(context).play(stage.section, invocation::proceed).orElse(null);
        if (verdict == null) {
            invocation.skip();
        } else if (verdict.outcome() == Outcome.LAB_FAULT) {
            var fault = new IllegalStateException(Unsolved.message(verdict));
            // The log has the trace of the cause. This one would show only JUnit.
            fault.setStackTrace(new StackTraceElement[0]);
            throw fault;
        } else if (verdict.outcome() != Outcome.DONE) {
            throw new Unsolved(verdict);
        }
    }

    private static ExerciseRun run(ExtensionContext context) {
        return requireNonNull(context.getStore(NAMESPACE).get(ExerciseRun.class, ExerciseRun.class));
    }

    private static int number(Method method) {
        Task task = method.getAnnotation(Task.class);
        return task == null ? Section.WALKTHROUGH : task.value();
    }
}
