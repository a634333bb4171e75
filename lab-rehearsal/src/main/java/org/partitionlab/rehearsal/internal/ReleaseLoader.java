package org.partitionlab.rehearsal.internal;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.partitionlab.rehearsal.internal.bridge.ReleaseApi;
import org.partitionlab.rehearsal.internal.inside.InsideRelease;
import org.partitionlab.support.internal.LabException;

/**
 * Loads a Kafka release into this JVM, beside any other. The lab's own classes are loaded again with it, so that
 * they link to that release. Only the package {@code bridge} is shared.
 */
public final class ReleaseLoader extends URLClassLoader {
    private static final String SHARED = ReleaseApi.class.getPackageName() + ".";
    private static final Pattern CLIENTS_JAR = Pattern.compile("kafka-clients-(\\d+\\.\\d+\\.\\d+)\\.jar");

    static {
        registerAsParallelCapable();
    }

    private ReleaseLoader(URL[] classPath) {
        super(classPath, ClassLoader.getPlatformClassLoader());
    }

    /** From a version, or the folder of an unpacked Kafka. {@code lab} has the lab's own poms. */
    public static ReleaseApi load(String given, Path lab) throws IOException, InterruptedException {
        if (Files.isDirectory(Path.of(given))) {
            return load(KafkaRelease.withLab(jarsIn(Path.of(given))));
        }
        if (!given.matches("\\d[\\w.-]*")) {
            throw new LabException(
                    given + " is neither a version, such as 4.1.2, nor the folder of an unpacked Kafka.");
        }
        return load(new KafkaRelease(given).classPath(lab));
    }

    public static ReleaseApi load(List<Path> classPath) throws IOException {
        List<URL> entries = new ArrayList<>();
        for (Path entry : classPath) {
            entries.add(entry.toUri().toURL());
        }
        ReleaseLoader loader = new ReleaseLoader(entries.toArray(URL[]::new));
        try {
            return (ReleaseApi) loader.bound(
                    ReleaseApi.class,
                    loader.loadClass(InsideRelease.class.getName())
                            .getConstructor()
                            .newInstance());
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    private static List<Path> jarsIn(Path kafka) throws IOException {
        List<Path> jars;
        try (Stream<Path> files =
                Files.list(Files.isDirectory(kafka.resolve("libs")) ? kafka.resolve("libs") : kafka)) {
            // The lab's own binding sends the log to its file.
            jars = files.filter(file -> nameOf(file).matches("(?!slf4j-|log4j-slf4j).*\\.jar"))
                    .sorted()
                    .toList();
        }
        List<KafkaRelease> releases = jars.stream()
                .map(jar -> CLIENTS_JAR.matcher(nameOf(jar)))
                .filter(Matcher::matches)
                .map(jar -> new KafkaRelease(jar.group(1)))
                .toList();
        if (releases.size() != 1 || jars.stream().noneMatch(jar -> nameOf(jar).startsWith("kafka_"))) {
            throw new LabException(kafka + " is not one unpacked Apache Kafka: its folder libs should have the jars"
                    + " kafka_2.13 and kafka-clients, of one version.");
        }
        return jars;
    }

    private static String nameOf(Path file) {
        return file.getFileName().toString();
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        return name.startsWith(SHARED)
                ? ReleaseApi.class.getClassLoader().loadClass(name)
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
                return returned.isInterface() && returned.getName().startsWith(SHARED)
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
