package org.partitionlab.cluster.internal.release;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.partitionlab.cluster.internal.bridge.NodeHost;
import org.partitionlab.cluster.internal.compat.KafkaJars;
import org.partitionlab.cluster.internal.compat.SaslMechanisms;
import org.partitionlab.cluster.internal.node.LoadedKafka;
import org.partitionlab.support.internal.JavaCommand;
import org.partitionlab.support.internal.LabException;

/**
 * Loads a Kafka release into this JVM, beside any other. The lab's own classes are loaded again with it, so that they
 * link to that release. Shared are only the packages named {@code bridge}, the lab's exceptions, and the log.
 */
public final class ReleaseLoader extends URLClassLoader {

    private static final Pattern BRIDGE = Pattern.compile("org\\.partitionlab\\.\\w+\\.internal\\.bridge\\..*");
    private static final Pattern SHARED =
            Pattern.compile(BRIDGE + "|org\\.partitionlab\\..*\\.internal\\.\\w+Exception|org\\.slf4j\\..*");

    /** A release stays loaded for as long as the JVM runs, since Kafka leaves threads and beans of it behind. */
    private static final Map<String, ReleaseLoader> LOADED = new HashMap<>();

    static {
        registerAsParallelCapable();
    }

    private @Nullable NodeHost host;

    /** Its name is the release as it was asked for, which the release's own classes can read too. */
    private ReleaseLoader(String release, URL[] classPath) {
        super(release, classPath, ClassLoader.getPlatformClassLoader());
    }

    /**
     * What runs the nodes of a release. That of the class path needs no loader of its own, unless a user's jars are
     * beside it.
     */
    public static NodeHost hostOf(String release) throws IOException, InterruptedException {
        return release.equals(KafkaJars.version()) && !JavaCommand.hasUsersClassPath()
                ? OwnHost.INSTANCE
                : of(release).host();
    }

    private static final class OwnHost {
        static final NodeHost INSTANCE = new LoadedKafka();
    }

    private synchronized NodeHost host() {
        if (host == null) {
            host = create(NodeHost.class, LoadedKafka.class);
        }
        return host;
    }

    /** From a version, or the folder of an unpacked Kafka. */
    public static synchronized ReleaseLoader of(String release) throws IOException, InterruptedException {
        ReleaseLoader loader = LOADED.get(release);
        if (loader == null) {
            List<URL> entries = new ArrayList<>();
            for (Path entry : classPathOf(release)) {
                entries.add(entry.toUri().toURL());
            }
            SaslMechanisms.install();
            loader = new ReleaseLoader(release, entries.toArray(URL[]::new));
            LOADED.put(release, loader);
        }
        return loader;
    }

    private static List<Path> classPathOf(String release) throws IOException, InterruptedException {
        if (!release.isEmpty() && Files.isDirectory(Path.of(release))) {
            return KafkaRelease.withLab(ReleaseJars.in(Path.of(release)));
        }
        if (!release.matches("\\d[\\w.-]*")) {
            throw new LabException(
                    release + " is neither a version, such as 4.1.2, nor the folder of an unpacked Kafka.");
        }
        return new KafkaRelease(release).classPath();
    }

    /** A new object of this release's own copy of the class, behind one of the shared interfaces. */
    public <T> T create(Class<T> bridge, Class<? extends T> implementation) {
        try {
            return bridge.cast(bound(
                    bridge, loadClass(implementation.getName()).getConstructor().newInstance()));
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        return SHARED.matcher(name).matches()
                ? ReleaseLoader.class.getClassLoader().loadClass(name)
                : super.loadClass(name, resolve);
    }

    /** Kafka finds classes through the thread's context loader, and its own threads inherit that. */
    private Object bound(Class<?> type, Object inside) {
        return Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, (self, method, arguments) -> {
            ClassLoader usual = Thread.currentThread().getContextClassLoader();
            Thread.currentThread().setContextClassLoader(this);
            try {
                Object result = method.invoke(inside, arguments);
                Class<?> returned = method.getReturnType();
                return returned.isInterface()
                                && BRIDGE.matcher(returned.getName()).matches()
                        ? bound(returned, result)
                        : result;
            } catch (InvocationTargetException e) {
                throw requireNonNull(e.getCause());
            } finally {
                Thread.currentThread().setContextClassLoader(usual);
            }
        });
    }
}
