package org.partitionlab.support.internal;

import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Says how to give the lab's JVM more memory, in the variable that has the last word on it. */
public final class HeapAdvice {
    private static final String DEFAULT = "JDK_JAVA_OPTIONS";

    /** Each overrides those after it. The launcher passes Kafka's two on only for some commands. */
    private static final List<String> VARIABLES = List.of("_JAVA_OPTIONS", "KAFKA_OPTS", "KAFKA_HEAP_OPTS", DEFAULT);

    private static final long GIGABYTE = 1L << 30;

    private HeapAdvice() {}

    /** A sentence with a command that gives at least so many bytes, and at least twice the present heap. */
    public static String forAtLeast(long bytes) {
        return of(
                Math.max(bytes, 2 * Runtime.getRuntime().maxMemory()),
                System.getenv(),
                ManagementFactory.getRuntimeMXBean().getInputArguments());
    }

    static String of(long bytes, Map<String, String> environment, List<String> jvmOptions) {
        String variable = VARIABLES.stream()
                .filter(name -> words(environment, name).anyMatch(word -> setsHeap(word) && jvmOptions.contains(word)))
                .findFirst()
                .orElse(DEFAULT);
        String option = "-Xmx" + (bytes + GIGABYTE - 1) / GIGABYTE + "g";
        // Its other options, such as a login, must stay. Of two sizes, the JVM takes the last.
        boolean holdsMore = words(environment, variable).anyMatch(word -> !setsHeap(word));
        return "Give it more, as in: " + variable + "=" + (holdsMore ? "\"$" + variable + " " + option + "\"" : option)
                + " ./lab ...";
    }

    private static Stream<String> words(Map<String, String> environment, String variable) {
        return Stream.of(environment.getOrDefault(variable, "").split("\\s+", -1))
                .filter(word -> !word.isEmpty());
    }

    private static boolean setsHeap(String option) {
        return option.startsWith("-Xmx") || option.startsWith("-XX:MaxHeapSize=");
    }
}
