package org.partitionlab.course;

import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.partitionlab.course.internal.answers.AnswerCall;
import org.partitionlab.course.internal.answers.AnswerRunner;

/**
 * The seam between a task and whoever answers it. An exercise declares its methods in an interface, each with a
 * {@link Question}, and calls them through {@link #of}.
 *
 * <p>A call goes to the method of that name in {@code Answers.java}. If that calls {@code todo()}, it goes to the
 * function of that name in {@code answers.sh}. Under {@code ./lab try}, it goes to a person.
 */
public final class AnswerMethods {
    private AnswerMethods() {}

    /** Call its methods only within an attempt, a query, a prediction or {@link Check#ask}. */
    public static <T> T of(Class<T> methods) {
        return methods.cast(Proxy.newProxyInstance(
                methods.getClassLoader(), new Class<?>[] {methods}, (self, method, given) -> {
                    Object[] arguments = given == null ? new Object[0] : given;
                    return method.getDeclaringClass() == Object.class
                            ? method.invoke(methods, arguments)
                            : AnswerRunner.answerer().answer(call(method, Arrays.asList(arguments)));
                }));
    }

    private static AnswerCall call(Method method, List<Object> arguments) {
        return new AnswerCall(
                method,
                arguments,
                arguments.stream().filter(value -> !(value instanceof Lab)).toList(),
                arguments.stream()
                        .filter(Lab.class::isInstance)
                        .map(lab -> ((Lab) lab).bench)
                        .findFirst(),
                Optional.ofNullable(method.getAnnotation(Question.class)).map(Question::value));
    }
}
