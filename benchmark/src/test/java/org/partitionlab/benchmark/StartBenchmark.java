package org.partitionlab.benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.partitionlab.cluster.LabCluster;

/** Runs the contenders in turn, each in a new JVM, so that noise falls on all alike. */
class StartBenchmark {
    private static final int JVMS = Integer.getInteger("jvms", 5);
    private static final int ROUNDS = 4;

    private static List<Double> inNewJvm(Contender contender, String... flags) throws Exception {
        List<String> command = java(flags);
        command.addAll(List.of(Workload.class.getName(), contender.name(), "" + ROUNDS));
        return Stream.of(run(command).replaceFirst("(?s).*RESULT ", "").strip().split(" "))
                .map(Double::valueOf)
                .toList();
    }

    /** The jars come first, since an archive covers only jars at the front of the class path. */
    private static List<String> java(String... flags) {
        List<String> command = new ArrayList<>(
                List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString()));
        command.addAll(List.of("-cp", classPath(true) + File.pathSeparator + classPath(false)));
        command.addAll(List.of(flags));
        return command;
    }

    private static String classPath(boolean jars) {
        return Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .filter(entry -> entry.endsWith(".jar") == jars)
                .collect(Collectors.joining(File.pathSeparator));
    }

    private static String run(List<String> command) throws Exception {
        Process jvm = new ProcessBuilder(command).redirectErrorStream(true).start();
        String output = new String(jvm.getInputStream().readAllBytes(), UTF_8);
        assertThat(jvm.waitFor()).as(output).isZero();
        return output;
    }

    private static List<Double> sorted(List<List<Double>> runs, int from, int to) {
        return runs.stream()
                .flatMap(run -> run.subList(from, to).stream())
                .sorted()
                .toList();
    }

    private static double median(List<Double> sorted) {
        return (sorted.get(sorted.size() / 2) + sorted.get((sorted.size() - 1) / 2)) / 2;
    }

    /** The median, and then the least and the most. */
    private static String figure(List<List<Double>> runs, int from, int to) {
        List<Double> all = sorted(runs, from, to);
        return "%.2f (%.2f to %.2f)".formatted(median(all), all.get(0), all.get(all.size() - 1));
    }

    @Test
    void startCreateProduceClose(@TempDir Path folder) throws Exception {
        String classes = folder.resolve("classes").toString();
        String archive = "-XX:SharedArchiveFile=" + folder.resolve("kafka.jsa");
        inNewJvm(Contender.LAB_CLUSTER, "-XX:DumpLoadedClassList=" + classes);
        run(java(
                "-Xshare:dump",
                "-XX:+UseSerialGC",
                "-XX:SharedClassListFile=" + classes,
                archive,
                "-cp",
                classPath(true)));

        Map<String, List<List<Double>>> runs = new TreeMap<>();
        for (int jvm = 0; jvm < JVMS; jvm++) {
            Map<String, List<Double>> turn = new HashMap<>();
            for (Contender contender : Contender.values()) {
                turn.put(contender.name(), inNewJvm(contender));
            }
            turn.put("LAB_CLUSTER, C1", inNewJvm(Contender.LAB_CLUSTER, "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"));
            turn.put(
                    "LAB_CLUSTER, C1 and archive",
                    inNewJvm(Contender.LAB_CLUSTER, "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", archive));
            turn.forEach((name, result) ->
                    runs.computeIfAbsent(name, unused -> new ArrayList<>()).add(result));
        }

        print(runs);
    }

    @Test
    void threeControllers() throws Exception {
        besideTestKit(3);
    }

    /** It is quick enough for many JVMs. */
    @Test
    void oneController() throws Exception {
        besideTestKit(1);
    }

    private static void besideTestKit(int controllers) throws Exception {
        Map<String, List<List<Double>>> runs = new TreeMap<>();
        for (int jvm = 0; jvm < JVMS; jvm++) {
            for (Contender contender : List.of(Contender.LAB_CLUSTER, Contender.TEST_KIT)) {
                runs.computeIfAbsent(contender.name(), unused -> new ArrayList<>())
                        .add(inNewJvm(contender, "-Dcontrollers=" + controllers));
            }
        }
        System.out.println("Controllers: " + controllers);
        print(runs);
    }

    private static void print(Map<String, List<List<Double>>> runs) {
        List<List<Double>> kit = runs.get(Contender.TEST_KIT.name());
        System.out.printf("Kafka %s, medians of %d JVMs, in seconds and MB%n", LabCluster.kafkaVersion(), JVMS);
        List<String> others = List.of(
                "cold start", "cold topic", "cold record", "cold close", "cold CPU time", "peak memory", "final peak");
        runs.forEach((name, own) -> {
            System.out.printf(
                    "%s%n  cold %s, %.2f of TestKit's%n  warm %s, %.2f of TestKit's%n",
                    name,
                    figure(own, 0, 1),
                    median(sorted(own, 0, 1)) / median(sorted(kit, 0, 1)),
                    figure(own, 1, ROUNDS),
                    median(sorted(own, 1, ROUNDS)) / median(sorted(kit, 1, ROUNDS)));
            IntStream.range(0, others.size())
                    .forEach(at -> System.out.println(
                            "  " + others.get(at) + " " + figure(own, ROUNDS + at, ROUNDS + at + 1)));
        });
    }
}
