package org.partitionlab.runner.internal.sandbox;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.partitionlab.support.internal.Folders;

/**
 * The command lines of bubblewrap. Inside are the system's programs, the JDK and {@link #LAB}, all read-only, and the
 * scratch folder {@code /tmp}, which is in memory.
 */
public final class Bubblewrap {
    /** Where the sandbox sees its {@link Supplies}. */
    public static final Path LAB = Path.of("/lab");

    /** The worker's temporary folder, with its clusters. A shell answer can read it, and not write to it. */
    public static final Path WORKERS = Path.of("/tmp/worker");

    /** The student's files, their classes, and the record of the run. A shell answer cannot see it. */
    public static final Path PRIVATE = Path.of("/tmp/private");

    static final String NOBODY = "65534";

    private static final List<String> SYSTEM = List.of("/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64");

    /** What programs need of /etc. Debian's JDK keeps its own settings there. */
    private static final Pattern OF_ETC = Pattern.compile("alternatives|ld\\.so\\..*|java.*|crypto-policies|localtime");

    /** If memory runs out all the same, the kernel ends the sandbox first. */
    private static final String LIMITED = "echo 1000 >/proc/self/oom_score_adj; ulimit -c 0; ulimit -u "
            + Limits.MOST_THREADS + " 2>/dev/null; exec \"$@\"";

    private Bubblewrap() {}

    /**
     * Runs a command with no network, and with nothing of the caller's environment.
     *
     * @param hidden folders that must not be seen, even if they lie among the system's
     */
    static ProcessBuilder around(List<String> command, Path supplies, List<Path> hidden) throws IOException {
        List<String> all = new ArrayList<>();
        // Root ignores the limit on processes, and may write to /proc/sys even without its capabilities.
        if (isRoot()) {
            all.addAll(List.of(program("setpriv"), "--reuid=" + NOBODY, "--regid=" + NOBODY, "--clear-groups"));
        }
        all.add(program("bwrap"));
        add(all, "--unshare-all --unshare-user --new-session --die-with-parent --hostname localhost");
        add(all, "--uid " + NOBODY + " --gid " + NOBODY);
        List<Path> shown = new ArrayList<>();
        Stream<Path> etc = Folders.entries(Path.of("/etc"))
                .filter(entry -> OF_ETC.matcher(entry.getFileName().toString()).matches());
        for (Path path : Stream.concat(SYSTEM.stream().map(Path::of), etc).toList()) {
            if (Files.isSymbolicLink(path)) {
                all.addAll(List.of("--symlink", Files.readSymbolicLink(path).toString(), path.toString()));
            } else if (Files.exists(path)) {
                all.addAll(List.of("--ro-bind", path.toString(), path.toString()));
                shown.add(path);
            }
        }
        add(all, "--proc /proc --dev /dev --tmpfs /tmp --dir " + WORKERS + " --dir " + PRIVATE);
        List<String> masks = new ArrayList<>();
        for (Path path : hidden) {
            Path real = Files.isDirectory(path) ? path.toRealPath() : path;
            if (Files.isDirectory(real)
                    && shown.stream().anyMatch(system -> real.startsWith(system) && !real.equals(system))) {
                masks.add(real.toString());
            } else if (Files.isRegularFile(path) && shown.stream().anyMatch(path.toRealPath()::startsWith)) {
                all.addAll(List.of("--ro-bind", "/dev/null", path.toRealPath().toString()));
            }
        }
        masks.sort(Comparator.naturalOrder());
        masks.forEach(mask -> all.addAll(List.of("--tmpfs", mask)));
        String jdk = System.getProperty("java.home");
        all.addAll(List.of("--ro-bind", jdk, jdk, "--ro-bind", supplies.toString(), LAB.toString()));
        add(all, "--symlink /lab/etc/hosts /etc/hosts --symlink /lab/etc/passwd /etc/passwd");
        masks.forEach(mask -> all.addAll(List.of("--remount-ro", mask)));
        add(all, "--remount-ro /dev --remount-ro / --chdir /tmp bash -c");
        all.addAll(List.of(LIMITED, "bash"));
        all.addAll(command);

        ProcessBuilder builder = new ProcessBuilder(all).directory(Path.of("/").toFile());
        builder.environment().clear();
        builder.environment()
                .putAll(Map.of("PATH", jdk + "/bin:/usr/local/bin:/usr/bin:/bin", "HOME", "/tmp", "LC_ALL", "C.UTF-8"));
        return builder;
    }

    /**
     * Within the sandbox: what goes before a shell answer's bash. It then sees no process of the worker's, and of the
     * worker's files it can write only to this folder.
     */
    public static List<String> aroundAnAnswer(Path shellHome) {
        List<String> all = new ArrayList<>();
        add(all, "bwrap --unshare-user --unshare-pid --die-with-parent --dev-bind / / --proc /proc");
        add(all, "--ro-bind " + WORKERS + " " + WORKERS + " --tmpfs " + PRIVATE + " --remount-ro " + PRIVATE);
        all.addAll(List.of("--bind", shellHome.toString(), shellHome.toString()));
        return all;
    }

    static boolean isRoot() throws IOException {
        return Files.getAttribute(Path.of("/proc/self"), "unix:uid").equals(0);
    }

    /** By the caller's PATH, since the command itself gets another. */
    static Optional<Path> find(String name) {
        return Stream.of(System.getenv().getOrDefault("PATH", "").split(":", -1))
                .map(folder -> Path.of(folder, name).toAbsolutePath())
                .filter(Files::isExecutable)
                .findFirst();
    }

    private static String program(String name) {
        return find(name).map(Path::toString).orElse(name);
    }

    private static void add(List<String> command, String words) {
        command.addAll(List.of(words.split(" ", -1)));
    }
}
