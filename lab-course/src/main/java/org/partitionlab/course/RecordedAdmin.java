package org.partitionlab.course;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.apache.kafka.clients.admin.Admin;
import org.jspecify.annotations.Nullable;
import org.partitionlab.course.internal.record.Entry;

/**
 * The student's Admin client. A call that changes the cluster is waited for and recorded, so the verdict does not
 * depend on whether the student called {@code get()}, and an error that they never looked at is still shown.
 */
final class RecordedAdmin {
    private static final Pattern CHANGES =
            Pattern.compile("(create|delete|alter|incrementalAlter|elect|unregister|remove).*");

    private RecordedAdmin() {}

    static Admin of(Supplier<Admin> real, Runnable beforeChange, Consumer<Entry.Call> afterChange) {
        InvocationHandler handler = (self, method, args) -> {
            boolean changes = CHANGES.matcher(method.getName()).matches();
            if (changes) {
                beforeChange.run();
            }
            Object result;
            try {
                result = method.invoke(real.get(), args);
            } catch (InvocationTargetException e) {
                throw requireNonNull(e.getCause());
            }
            if (changes) {
                afterChange.accept(new Entry.Call("admin." + method.getName() + "(...)", errorOf(result)));
            }
            return result;
        };
        return (Admin) Proxy.newProxyInstance(Admin.class.getClassLoader(), new Class<?>[] {Admin.class}, handler);
    }

    private static @Nullable String errorOf(Object result) throws ReflectiveOperationException, InterruptedException {
        try {
            ((Future<?>) result.getClass().getMethod("all").invoke(result)).get();
            return null;
        } catch (ExecutionException e) {
            return requireNonNull(e.getCause()).getMessage();
        } catch (NoSuchMethodException nothingToWaitFor) {
            return null;
        }
    }
}
