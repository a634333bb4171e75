package org.partitionlab.cluster.internal.compat;

import java.lang.reflect.Field;
import org.jspecify.annotations.Nullable;
import org.partitionlab.cluster.internal.UnusableKafkaException;

/** Reaches the parts of Kafka that are private, or that moved between releases. */
final class Reflection {
    private Reflection() {}

    /** The first of these classes that this Kafka release has. */
    static Class<?> firstOf(String... names) {
        for (String name : names) {
            if (loader().getResource(name.replace('.', '/') + ".class") != null) {
                return attempt(() -> Class.forName(name, false, loader()));
            }
        }
        throw unsupported(new ClassNotFoundException(String.join(" or ", names)));
    }

    static Object read(Object owner, String field) {
        return attempt(() -> field(owner.getClass(), field).get(owner));
    }

    /** Calls a public method that takes no argument. */
    static Object call(Object owner, String method) {
        return attempt(() -> owner.getClass().getMethod(method).invoke(owner));
    }

    static void write(Class<?> type, @Nullable Object owner, String field, Object value) {
        attempt(() -> {
            field(type, field).set(owner, value);
            return value;
        });
    }

    static <T> T attempt(Access<T> access) {
        try {
            return access.get();
        } catch (ReflectiveOperationException e) {
            throw unsupported(e);
        }
    }

    static ClassLoader loader() {
        return Reflection.class.getClassLoader();
    }

    private static Field field(Class<?> type, String name) throws NoSuchFieldException {
        Field field = type.getDeclaredField(name);
        field.setAccessible(true);
        return field;
    }

    private static IllegalStateException unsupported(ReflectiveOperationException cause) {
        return new UnusableKafkaException(
                "lab-cluster cannot drive Kafka " + KafkaJars.version() + ": " + cause + ". It supports 3.9 to 4.4.",
                cause);
    }

    interface Access<T> {
        T get() throws ReflectiveOperationException;
    }
}
