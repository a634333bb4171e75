package org.partitionlab.cluster.internal.compat;

import java.lang.ref.WeakReference;
import java.lang.reflect.Proxy;
import java.util.function.BiConsumer;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Keeps Kafka from ending the JVM. Brokers and tools end through Kafka's {@code Exit} class. The trap hands such a call
 * to the {@link Owner} of the calling thread, which a thread inherits from the one that made it. A thread with no owner
 * gets Kafka's usual behaviour.
 */
public final class ExitTrap {
    private static final InheritableThreadLocal<WeakReference<Owner>> OWNER = new InheritableThreadLocal<>();

    private ExitTrap() {}

    /** What a process would be, were it not a set of threads in this JVM. */
    public interface Owner {
        /** Told of an exit or a halt. The calling thread is then unwound with {@link Exited}. */
        void exited(int status, @Nullable String message);

        /** Given a hook that a process would run on its way out. */
        default void addShutdownHook(Runnable hook) {}
    }

    /** Unwinds a thread that asked to exit. An Error, so that Kafka's {@code catch (Exception)} lets it pass. */
    public static final class Exited extends Error {
        private static final long serialVersionUID = 1L;

        Exited(int status) {
            super("Exit with status " + status);
        }
    }

    /** Starts a daemon thread that belongs to the owner. The caller keeps the owner reachable while it matters. */
    public static Thread start(Owner owner, String name, Runnable work) {
        install();
        Thread thread = new Thread(
                () -> {
                    // Weak, because a JVM-wide pool thread may be born here and outlive the owner.
                    OWNER.set(new WeakReference<>(owner));
                    work.run();
                },
                name);
        thread.setDaemon(true);
        thread.start();
        return thread;
    }

    /** The owner of the calling thread, if it has one. */
    public static @Nullable Owner owner() {
        WeakReference<Owner> owner = OWNER.get();
        return owner == null ? null : owner.get();
    }

    /**
     * Call this when a tool flushes its output. The argument parser of some tools ends with {@code System.exit(1)},
     * which nothing can trap. It flushes just once before that, when its help or its error is complete.
     */
    public static void exitIfParserIsAboutTo() {
        if (StackWalker.getInstance()
                .walk(frames -> frames.anyMatch(frame -> frame.getMethodName().equals("parseArgsOrFail")))) {
            exit(1, null, System::exit);
        }
    }

    // Set again on each use: other test libraries reset Kafka's procedures when they finish.
    private static void install() {
        Class<?> exit = Reflection.firstOf(
                "org.apache.kafka.common.utils.internals.Exit", "org.apache.kafka.common.utils.Exit");
        set(exit, "setExitProcedure", "Procedure", (status, message) -> exit(status, message, System::exit));
        set(
                exit,
                "setHaltProcedure",
                "Procedure",
                (status, message) -> exit(status, message, Runtime.getRuntime()::halt));
        set(exit, "setShutdownHookAdder", "ShutdownHookAdder", (name, hook) -> addHook((Runnable) hook));
    }

    private static void set(Class<?> exit, String setter, String callback, BiConsumer<Object, Object> behaviour) {
        Class<?> type = Reflection.firstOf(exit.getName() + "$" + callback);
        Object proxy = Proxy.newProxyInstance(Reflection.loader(), new Class<?>[] {type}, (self, method, args) -> {
            if (method.getDeclaringClass() == Object.class) {
                return method.invoke(behaviour, args);
            }
            behaviour.accept(args[0], args[1]);
            return null;
        });
        Reflection.attempt(() -> exit.getMethod(setter, type).invoke(null, proxy));
    }

    private static void exit(Object status, @Nullable Object message, IntConsumer forReal) {
        Owner owner = owner();
        if (owner == null) {
            forReal.accept((int) status);
        } else {
            owner.exited((int) status, (String) message);
            throw new Exited((int) status);
        }
    }

    private static void addHook(Runnable hook) {
        Owner owner = owner();
        if (owner == null) {
            Runtime.getRuntime().addShutdownHook(new Thread(hook));
        } else {
            owner.addShutdownHook(hook);
        }
    }
}
