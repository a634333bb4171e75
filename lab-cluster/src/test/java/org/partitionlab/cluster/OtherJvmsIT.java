package org.partitionlab.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What can only be seen from outside a JVM, or in one with a heap of its own. */
class OtherJvmsIT {
    @TempDir
    Path temporary;

    private Process start(String job) throws IOException {
        return new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx512m",
                        "-XX:TieredStopAtLevel=1",
                        "-XX:+UseSerialGC",
                        "-XX:SoftRefLRUPolicyMSPerMB=0",
                        "-XX:MarkSweepAlwaysCompactCount=1",
                        "-Djava.io.tmpdir=" + temporary,
                        "-Djava.util.logging.config.file=none",
                        "-Duser.language=en",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Child.class.getName(),
                        job)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
    }

    @Test
    void fourteenClustersLeaveNothingBehind() throws Exception {
        assertNothingIsLeftBy(14);
    }

    @Test
    @Tag("exhaustive")
    void fiftyClustersLeaveNothingBehind() throws Exception {
        assertNothingIsLeftBy(50);
    }

    private void assertNothingIsLeftBy(int clusters) throws Exception {
        Process child = start(Integer.toString(clusters));
        List<List<Long>> usage = child.inputReader()
                .lines()
                .map(line -> Stream.of(line.split(" ")).map(Long::valueOf).toList())
                .toList();

        assertThat(child.waitFor()).isZero();
        System.out.println("Heap in kB, threads and open files, after 10 clusters and at the end: " + usage);
        // One broker that stayed reachable would be over 2 MB.
        assertThat(usage.get(1).get(0) - usage.get(0).get(0)).isLessThan(2_000);
        assertThat(usage.get(1).get(1)).isLessThanOrEqualTo(usage.get(0).get(1));
        assertThat(usage.get(1).get(2)).isLessThanOrEqualTo(usage.get(0).get(2));
        assertThat(temporary).isEmptyDirectory();
    }

    @Test
    void jvmsStartAtOnceAndOnlyAKilledOnesFolderIsSweptUp() throws Exception {
        Path lookalike = Files.createDirectories(temporary.resolve("partition-lab-cluster-1"));
        List<Process> children = new ArrayList<>(List.of(start("serve"), start("serve")));
        try {
            Path killed = Path.of(children.get(0).inputReader().readLine());
            Path living = Path.of(children.get(1).inputReader().readLine());
            children.get(0).destroyForcibly().waitFor();
            assertThat(killed).isDirectory();

            children.add(start("serve"));
            children.get(2).inputReader().readLine();

            assertThat(killed).doesNotExist();
            assertThat(List.of(living, lookalike)).allMatch(Files::isDirectory);
        } finally {
            children.forEach(child -> child.destroyForcibly().onExit().join());
        }
    }

    @Test
    void theJarConfiguresNeitherLoggingNorJUnit() throws Exception {
        try (JarFile jar = new JarFile(new File(LabCluster.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toURI()))) {
            assertThat(jar.stream().filter(entry -> !entry.isDirectory()).map(JarEntry::getName))
                    .allMatch(name -> name.matches("org/partitionlab/.*|META-INF/(MANIFEST.MF|maven/.*)"));
        }
    }

    static final class Child {
        public static void main(String[] args) throws IOException {
            if (args[0].equals("serve")) {
                try (LabCluster cluster = LabCluster.builder().brokers(1).start()) {
                    System.out.println(cluster.folder());
                    System.in.readAllBytes();
                }
                return;
            }
            int last = Integer.parseInt(args[0]);
            for (int round = 1; round <= last; round++) {
                useOneCluster();
                if (round == 10 || round == last) {
                    System.out.println(usage());
                }
            }
        }

        private static void useOneCluster() {
            try (LabCluster cluster = LabCluster.builder().start()) {
                cluster.terminal()
                        .run("kafka-topics.sh --create --topic orders --replication-factor 3")
                        .orThrow();
            }
        }

        private static String usage() {
            // A thread that has been told to stop may take a moment. One that never does fails this wait, by name.
            Waits.untilNone(
                    "these threads outlive their cluster",
                    () -> Thread.getAllStackTraces().keySet().stream()
                            .filter(thread -> thread.getThreadGroup()
                                    == Thread.currentThread().getThreadGroup())
                            .map(Thread::getName)
                            .filter(name -> !name.matches("main|metrics-meter-tick-thread-\\d|ForkJoinPool.*"))
                            .toList());
            System.gc();
            var system = (com.sun.management.UnixOperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean();
            long threads = Thread.getAllStackTraces().keySet().stream()
                    .filter(thread -> !thread.getName().startsWith("ForkJoinPool"))
                    .count();
            return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() / 1024 + " " + threads + " "
                    + system.getOpenFileDescriptorCount();
        }
    }
}
