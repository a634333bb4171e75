package org.partitionlab.course.internal.answers;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Future;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.ListPartitionReassignmentsResult;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;
import org.jspecify.annotations.Nullable;
import org.partitionlab.course.internal.record.Entry;
import org.partitionlab.support.internal.KafkaReply;

/**
 * The student's Admin client. A call that changes the cluster is waited for and recorded, so the verdict does not
 * depend on whether the student called {@code get()}, and an error that they never looked at is still shown.
 */
final class RecordedAdmin {
    private static final Pattern CHANGES =
            Pattern.compile("(create|delete|alter|incrementalAlter|elect|unregister|remove).*");

    private RecordedAdmin() {}

    static Admin of(Workbench bench) {
        InvocationHandler handler = (self, method, args) -> {
            boolean changes = CHANGES.matcher(method.getName()).matches();
            Supplier<Object> call = () -> {
                Object result = invoke(bench.open().admin(), method, args);
                if (changes) {
                    bench.transcript.add(new Entry.Call("admin." + method.getName() + "(...)", errorOf(result)));
                } else if (result instanceof ListPartitionReassignmentsResult listed
                        && !listed.reassignments().isCompletedExceptionally()
                        && KafkaReply.get(listed.reassignments()).isEmpty()) {
                    bench.steps.toldOfNoMove(askedAbout(args));
                }
                return result;
            };
            return changes ? bench.change(call) : bench.paced(false, call);
        };
        return (Admin) Proxy.newProxyInstance(Admin.class.getClassLoader(), new Class<?>[] {Admin.class}, handler);
    }

    /** {@code listPartitionReassignments} takes its partitions as a set, as an optional set, or not at all. */
    private static Predicate<TopicPartition> askedAbout(Object @Nullable [] args) {
        Object first = args == null ? null : args[0];
        Object given = first instanceof Optional<?> optional ? optional.orElse(null) : first;
        return given instanceof Set<?> partitions ? Set.copyOf(partitions)::contains : partition -> true;
    }

    private static Object invoke(Object owner, Method method, Object... args) {
        try {
            return method.invoke(owner, args);
        } catch (InvocationTargetException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException cause ? cause : new KafkaException(e.getCause());
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }

    private static @Nullable String errorOf(Object result) {
        try {
            Future<?> all = (Future<?>) invoke(result, result.getClass().getMethod("all"));
            return KafkaReply.of(all).problem().map(Throwable::getMessage).orElse(null);
        } catch (NoSuchMethodException nothingToWaitFor) {
            return null;
        }
    }
}
