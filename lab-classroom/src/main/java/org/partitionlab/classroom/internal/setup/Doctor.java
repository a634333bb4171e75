package org.partitionlab.classroom.internal.setup;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.management.OperatingSystemMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import javax.tools.ToolProvider;
import org.apache.kafka.common.KafkaException;
import org.partitionlab.cluster.CommandResult;
import org.partitionlab.cluster.LabCluster;
import org.partitionlab.cluster.LabClusterException;
import org.partitionlab.cluster.Traffic;
import org.partitionlab.cluster.TrafficReport;
import org.partitionlab.cluster.internal.node.Port;
import org.partitionlab.course.internal.catalog.ExerciseFolder;
import org.partitionlab.course.internal.record.Outcome;
import org.partitionlab.course.internal.record.Section;
import org.partitionlab.course.internal.record.Verdict;
import org.partitionlab.runner.internal.Job;
import org.partitionlab.runner.internal.JobResult;
import org.partitionlab.runner.internal.Runner;
import org.partitionlab.runner.internal.SourceCompiler;
import org.partitionlab.runner.internal.sandbox.Limits;
import org.partitionlab.runner.internal.sandbox.Sandbox;
import org.partitionlab.shell.internal.ClusterControl;
import org.partitionlab.shell.internal.Shell;
import org.partitionlab.support.internal.ConsoleText;
import org.partitionlab.support.internal.DiskSpace;
import org.partitionlab.support.internal.JavaCommand;
import org.partitionlab.support.internal.LabException;
import org.partitionlab.support.internal.LockedFolder;
import org.partitionlab.support.internal.MavenCommand;
import org.partitionlab.support.internal.Phrases;

/** Tries what the course needs of a machine, and says how to mend what fails. */
public final class Doctor {
    private static final long LEAST_MEMORY = 2_000_000_000L;
    private static final long LEAST_DISK = 1_000_000_000L;
    private static final int FIRST_PORT = 9092;
    private static final Pattern MAVEN =
            Pattern.compile("(?s)Apache Maven ((\\d+)\\.(\\d+)[\\w.-]*).*Java version: (\\d+)");

    private final Path course;
    private final Consumer<String> out;
    private int failures;
    private int warnings;

    /** Returns what it found. It throws a {@link LabException} with what is wrong. */
    private interface Examination {
        String run() throws IOException, InterruptedException;
    }

    /** {@code course} is a checkout, or a student's copy. */
    public Doctor(Path course, Consumer<String> out) {
        this.course = course;
        this.out = out;
    }

    /** Says whether the course can be taken here. */
    public boolean run() throws InterruptedException {
        examine("Disk", true, Doctor::disk, "Free some space there, or set TMPDIR to a folder on another disk.");
        if (DiskSpace.temporaryFull().isPresent()) {
            out.accept("\nThis machine is not ready. The other checks need that space, and were not run.");
            return false;
        }
        examine("JDK", true, Doctor::jdk, "Install a whole JDK, 17 or newer, and point JAVA_HOME at it.");
        boolean maven = examine(
                "Maven", true, this::maven, "Install Maven, 3.8 or newer, and point JAVA_HOME at a JDK, 17 or newer.");
        examine("bash", true, Doctor::bash, "Install bash, 3.2 or newer. On Windows, work inside WSL2.");
        examine("Memory", true, Doctor::memory, "Give this machine, or its container or WSL2, at least 2 GB.");
        examine("Locale", true, Doctor::locale, "Run: export LC_ALL=C.UTF-8");
        examine(
                "Ports",
                false,
                Doctor::ports,
                "Only ./lab up needs them. Stop what uses them, or run: ./lab up --port 19092");
        boolean cluster = examine(
                "Cluster",
                true,
                Doctor::cluster,
                "Allow Java to listen on 127.0.0.1 in your firewall or VPN, and mend any line above.");
        if (cluster) {
            examine("Exercise", true, this::exercise, "Mend any line above. If there is none, please report this.");
        }
        out.accept(sandbox());
        if (maven) {
            examine("Offline", false, this::offline, "While you have a network, run: ./lab offline");
        }
        out.accept("\n"
                + (failures > 0
                        ? "This machine is not ready. Mend each line that says FAIL, and run ./lab doctor again."
                        : "This machine is ready" + (warnings > 0 ? ", but read each line that says WARN." : ".")));
        return failures == 0;
    }

    private boolean examine(String name, boolean needed, Examination examination, String remedy)
            throws InterruptedException {
        try {
            out.accept(line("OK", name, examination.run()));
            return true;
        } catch (IOException | LabException | LabClusterException | KafkaException e) {
            out.accept(line(needed ? "FAIL" : "WARN", name, e.getMessage() + "\n" + remedy));
            failures += needed ? 1 : 0;
            warnings += needed ? 0 : 1;
            return false;
        }
    }

    private static String line(String result, String name, String text) {
        String start = String.format(Locale.ROOT, "%-6s%-9s", result, name);
        return start + ConsoleText.wrap(text, start.length()).strip();
    }

    private static String require(boolean holds, String found) {
        if (!holds) {
            throw new LabException(found);
        }
        return found;
    }

    private static String jdk() {
        String found = "Java " + Runtime.version().feature() + " in " + System.getProperty("java.home");
        require(ToolProvider.getSystemJavaCompiler() != null, found + " has no compiler.");
        return found;
    }

    private String maven() throws IOException, InterruptedException {
        Path log = Files.createTempFile("partition-lab-maven-", ".log");
        try {
            MavenCommand.run(course, log, List.of("--version"));
            String said = new String(Files.readAllBytes(log), UTF_8);
            Matcher version = MAVEN.matcher(said);
            require(version.find(), "mvn --version says: " + said.strip());
            return require(
                    Integer.parseInt(version.group(2)) * 100 + Integer.parseInt(version.group(3)) >= 308
                            && Integer.parseInt(version.group(4)) >= 17,
                    "Maven " + version.group(1) + ", on Java " + version.group(4));
        } finally {
            Files.delete(log);
        }
    }

    /** Through one of the lab's own commands, which needs more of bash than its version tells. */
    private static String bash() throws IOException, InterruptedException {
        try (Shell shell = new Shell(null, () -> ClusterControl.none(""), List.of(), Shell.Use.PERSON)) {
            CommandResult result = shell.run("help >/dev/null && echo \"bash $BASH_VERSION\"", List.of(), true);
            return require(result.succeeded(), result.output().strip());
        }
    }

    private static String memory() {
        long total = ((OperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean()).getTotalMemorySize();
        return require(total >= LEAST_MEMORY, Phrases.bytes(total));
    }

    private static String disk() throws IOException {
        Path temporary = DiskSpace.temporaryFolder();
        long free = Files.getFileStore(temporary).getUsableSpace();
        return require(free >= LEAST_DISK, Phrases.bytes(free) + " free in " + temporary);
    }

    private static String locale() {
        String encoding = System.getProperty("sun.jnu.encoding");
        return require(encoding.equalsIgnoreCase("UTF-8"), "File names are in " + encoding);
    }

    private static String ports() {
        List<Integer> taken = new ArrayList<>();
        IntStream.range(FIRST_PORT, FIRST_PORT + 4)
                .forEach(port -> Port.claim(port).ifPresentOrElse(Port::close, () -> taken.add(port)));
        require(taken.isEmpty(), "In use: " + Phrases.some(taken) + ".");
        return FIRST_PORT + " to " + (FIRST_PORT + 3) + " are free";
    }

    private static String cluster() {
        try (LabCluster cluster = LabCluster.builder().start()) {
            CommandResult created =
                    cluster.terminal().run("kafka-topics.sh --create --topic hello --replication-factor 3");
            require(created.succeeded(), created.output());
            try (Traffic traffic = Traffic.start(cluster, "hello")) {
                traffic.awaitAcknowledged(1);
                TrafficReport report = traffic.stop();
                require(report.intact(), report.toString());
            }
            return "Kafka " + LabCluster.kafkaVersion() + " ran with 3 brokers, took records and gave them back";
        }
    }

    /** As {@code ./lab run} does it: through the compiler, and in a second JVM. */
    private String exercise() throws IOException, InterruptedException {
        ExerciseFolder first = ExerciseFolder.all(course).get(0);
        LockedFolder output = LockedFolder.temporary("partition-lab-doctor-");
        try (SourceCompiler compiler = new SourceCompiler();
                Runner runner = new Runner(compiler, JavaCommand.ownClassPath())) {
            JobResult result =
                    runner.run(Job.whole(first, first.stub(), output.path()).only(Section.WALKTHROUGH));
            if (!(result instanceof JobResult.Ran ran)) {
                throw new LabException(result.problem());
            }
            Verdict verdict = ran.run().sections().get(0).verdict();
            require(verdict.outcome() == Outcome.DONE, verdict.detail());
            return "The walkthrough of " + first.name() + " was compiled, and ran to its end";
        } finally {
            output.delete();
        }
    }

    /** No warning, since a student needs none. */
    private String sandbox() throws InterruptedException {
        try {
            Sandbox.open(List.of(course), Limits.USUAL).close();
            return line("OK", "Sandbox", "./lab grade can run students' code in bubblewrap");
        } catch (IOException | Sandbox.Unavailable e) {
            return line(
                    "NOTE", "Sandbox", "Only ./lab grade needs it, so a student can ignore this.\n" + e.getMessage());
        }
    }

    private String offline() throws IOException, InterruptedException {
        try {
            OfflinePreparation.prove(course);
            return "Maven ran an exercise with no network";
        } catch (LabException e) {
            throw new LabException("Maven cannot run an exercise without a network yet.", e);
        }
    }
}
