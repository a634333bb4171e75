package org.partitionlab.runner.internal.sandbox;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.partitionlab.course.internal.catalog.ExerciseFolder;

/** Where students' code is compiled and run. One serves a whole class, and each worker gets a new instance of it. */
public final class Sandbox implements AutoCloseable {
    private static final Path COURSE = Path.of("course");
    private static final Path APPARMOR = Path.of("/proc/sys/kernel/apparmor_restrict_unprivileged_userns");

    private final Supplies supplies;
    private final List<Path> hidden;
    private final Limits limits;

    /** Says what is missing, and what to install or do. */
    public static final class Unavailable extends Exception {
        private static final long serialVersionUID = 1L;

        Unavailable(String message) {
            super(message);
        }
    }

    private Sandbox(List<Path> hidden, Limits limits) throws IOException {
        this.hidden = Stream.concat(hidden.stream(), Stream.of(Path.of(System.getProperty("user.home"))))
                .toList();
        this.limits = limits;
        supplies = new Supplies();
    }

    /**
     * Proves first that Java and a shell answer can start in it. {@code hidden} are the course and the students' work.
     */
    public static Sandbox open(List<Path> hidden, Limits limits) throws IOException, InterruptedException, Unavailable {
        if (!System.getProperty("os.name").equals("Linux")) {
            throw new Unavailable("The sandbox needs Linux, with bubblewrap. Mark in a Linux virtual machine.");
        }
        if (Bubblewrap.find("bwrap").isEmpty()) {
            throw new Unavailable("The sandbox needs bubblewrap. Install it, as with: sudo apt install bubblewrap");
        }
        Sandbox sandbox = new Sandbox(hidden, limits);
        try {
            sandbox.probe();
            return sandbox;
        } catch (IOException | InterruptedException | Unavailable e) {
            sandbox.close();
            throw e;
        }
    }

    private void probe() throws IOException, InterruptedException, Unavailable {
        List<String> command = new ArrayList<>(Bubblewrap.aroundAnAnswer(Bubblewrap.WORKERS));
        command.addAll(List.of("java", "-Xmx64m", "-version"));
        String said;
        try {
            Process probe = around(command).redirectErrorStream(true).start();
            said = probe.inputReader(StandardCharsets.UTF_8).lines().collect(joining(" "));
            if (probe.waitFor() == 0) {
                return;
            }
        } catch (IOException e) {
            said = String.valueOf(e.getMessage());
        }
        boolean restricted =
                Files.exists(APPARMOR) && Files.readString(APPARMOR).startsWith("1");
        throw new Unavailable(
                "The sandbox does not start: " + said.strip() + "\n" + remedy(said, restricted, Bubblewrap.isRoot()));
    }

    static String remedy(String said, boolean restrictedByAppArmor, boolean root) {
        if (restrictedByAppArmor) {
            return "Ubuntu forbids it by default. Allow it until the next restart with:"
                    + " sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0";
        }
        if (root && said.contains("Can't find source path")) {
            return "Under root it runs as the user nobody, who must be able to reach the JDK."
                    + " Mark as an ordinary user, or use the system's JDK.";
        }
        return "It needs user namespaces, which this machine or container does not allow."
                + " Allow them, or mark in a Linux virtual machine.";
    }

    public Limits limits() {
        return limits;
    }

    public ProcessBuilder around(List<String> command) throws IOException {
        return Bubblewrap.around(command, supplies.path(), hidden);
    }

    /** The same entries, as the sandbox sees them. */
    public List<Path> supply(List<Path> classPath) throws IOException {
        List<Path> inside = new ArrayList<>();
        for (Path entry : classPath) {
            // The lab finds Kafka's release by a jar's name.
            inside.add(supplies.add(entry, Path.of("lib", "" + inside.size(), String.valueOf(entry.getFileName()))));
        }
        return inside;
    }

    /** The exercise as the sandbox sees it: without the answers files, which on this machine may be solved. */
    public ExerciseFolder supply(ExerciseFolder exercise) throws IOException {
        List<Path> files = new ArrayList<>(exercise.testSources());
        files.addAll(List.of(exercise.lessonFile(), exercise.stub(), exercise.shellStub()));
        for (Path file : files) {
            supplies.add(file, COURSE.resolve(exercise.root().relativize(file)));
        }
        return new ExerciseFolder(Bubblewrap.LAB.resolve(COURSE), exercise.name());
    }

    /** Classes that were compiled from the instructor's own sources. The folder's name must tell their version. */
    public Path supplyClasses(Path classes) throws IOException {
        return supplies.add(classes, Path.of("classes", String.valueOf(classes.getFileName())));
    }

    @Override
    public void close() throws IOException {
        supplies.close();
    }
}
