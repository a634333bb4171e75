package org.partitionlab.course.internal.answers;

import static java.util.stream.Collectors.joining;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.partitionlab.course.internal.record.Unsolved;

/** The methods of an {@code Answers.java}, which messages name as {@code file}. */
public record JavaAnswers(String file) implements Answerer {
    @Override
    public @Nullable Object answer(AnswerCall call) throws Throwable {
        return javaMethod(call.method())
                .orElseThrow(() -> missing(call.method()))
                .invokeWithArguments(call.arguments());
    }

    private Unsolved missing(Method method) {
        String start = method.getReturnType().getSimpleName() + " Answers." + method.getName() + "(";
        String signature =
                Stream.of(method.getParameterTypes()).map(Class::getSimpleName).collect(joining(", ", start, ")"));
        return new Unsolved(AnswerRunner.missing(signature, file));
    }

    /** Any method that fits this call, such as one with {@code Integer} for {@code int}. */
    private static Optional<MethodHandle> javaMethod(Method wanted) throws ReflectiveOperationException {
        Class<?> answers = Class.forName(
                wanted.getDeclaringClass().getPackageName() + ".Answers",
                false,
                wanted.getDeclaringClass().getClassLoader());
        MethodType type = MethodType.methodType(wanted.getReturnType(), wanted.getParameterTypes());
        Optional<Method> found = Stream.of(answers.getDeclaredMethods())
                .filter(method -> method.getName().equals(wanted.getName()) && fits(method, wanted))
                .min(Comparator.comparing(
                        method -> !Arrays.equals(method.getParameterTypes(), wanted.getParameterTypes())));
        if (found.isEmpty()) {
            return Optional.empty();
        }
        found.get().setAccessible(true);
        return Optional.of(MethodHandles.lookup().unreflect(found.get()).asType(type));
    }

    private static boolean fits(Method method, Method wanted) {
        return Modifier.isStatic(method.getModifiers())
                && method.getParameterCount() == wanted.getParameterCount()
                && (wanted.getReturnType() == void.class || takes(wanted.getReturnType(), method.getReturnType()))
                && IntStream.range(0, method.getParameterCount())
                        .allMatch(at -> takes(method.getParameterTypes()[at], wanted.getParameterTypes()[at]));
    }

    private static boolean takes(Class<?> target, Class<?> value) {
        List<Class<?>> widening = List.of(Short.class, Integer.class, Long.class, Double.class);
        Class<?> to = MethodType.methodType(target).wrap().returnType();
        Class<?> from = MethodType.methodType(value).wrap().returnType();
        return to.isAssignableFrom(from)
                || (target.isPrimitive() && widening.contains(from) && widening.indexOf(to) > widening.indexOf(from));
    }
}
