package org.partitionlab.support.internal;

import static java.util.stream.Collectors.joining;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * The command line of another JVM like this one. Its flags are in {@code jvm.options}, which Maven and the launcher
 * read too.
 */
public final class JavaCommand {
    private JavaCommand() {}

    /** {@code java}, the lab's flags, its temporary folder and the class path. The caller adds the rest. */
    public static List<String> with(List<Path> classPath) throws IOException {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        Resources.text(JavaCommand.class, "jvm.options")
                .lines()
                .filter(line -> line.startsWith("-"))
                .forEach(command::add);
        command.add("-Djava.io.tmpdir=" + DiskSpace.temporaryFolder());
        command.add("-cp");
        command.add(classPath.stream().map(Path::toString).collect(joining(File.pathSeparator)));
        return command;
    }

    /**
     * The same, from a class data archive if this JVM was started from one: see {@code archived-java}. JVMs that load
     * the same classes are of one {@code kind}.
     */
    public static List<String> archived(String kind, List<Path> classPath) throws IOException {
        List<String> command = with(classPath);
        String script = System.getProperty("lab.archiver");
        if (script != null) {
            String entries = command.remove(command.size() - 1);
            command.remove(command.size() - 1);
            String java = command.remove(0);
            command.addAll(0, List.of("bash", script, System.getProperty("lab.archives"), kind, java, entries));
        }
        return command;
    }

    /** Whether this JVM's class path ends with the user's CLASSPATH. */
    public static boolean hasUsersClassPath() {
        return List.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                .contains("/dev/null");
    }

    /** The class path of this JVM, less the user's CLASSPATH, which is for a login and may hold another Kafka. */
    public static List<Path> ownClassPath() {
        return Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                .takeWhile(entry -> !entry.equals("/dev/null"))
                .filter(entry -> !entry.isEmpty())
                .map(entry -> Path.of(entry).toAbsolutePath())
                .toList();
    }
}
