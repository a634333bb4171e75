package org.partitionlab.shell.internal;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.partitionlab.cluster.internal.terminal.ContainerPrefix;
import org.partitionlab.cluster.internal.terminal.ToolNames;
import org.partitionlab.support.internal.Folders;
import org.partitionlab.support.internal.LabException;
import org.partitionlab.support.internal.Resources;

/**
 * A shell's private folder. It is {@code $KAFKA_HOME} too: the launchers of Kafka's tools are in its {@code bin}.
 *
 * <p>What is typed can damage it, so all that it holds can be written again. {@code repair.sh} asks for that when a
 * file is missing, or is newer than the file {@code stamp}.
 */
final class ShellHome implements AutoCloseable {
    static final String ADDRESS = "address";

    private static final Path CALL = Path.of("../call");

    private final Path path = Files.createTempDirectory("partition-lab-shell-").toRealPath();
    private final Path folder;

    /** Well in the past, since bash 3.2 compares whole seconds. */
    private final FileTime stamp = FileTime.from(Instant.now().minusSeconds(60));

    private final Map<String, String> files = new LinkedHashMap<>();
    private final Map<String, List<String>> launchers = new LinkedHashMap<>();
    private boolean closed;

    /** With no {@code given} folder, bash works in a new one, which is deleted with this. */
    ShellHome(@Nullable Path given) throws IOException {
        folder = given == null ? path.resolve("work") : given.toRealPath();
    }

    /** Writes the scripts, and a launcher for each of Kafka's tools and of these commands. */
    synchronized void install(List<String> commands, int port, String token) throws IOException {
        List<String> stems = Stream.concat(ToolNames.scripts().stream(), ToolNames.absentScripts().stream())
                .map(script -> script.replace(".sh", ""))
                .toList();
        String home = assignment("_lab_home", path.toString());
        files.put(ADDRESS, port + " " + token + "\n");
        files.put("call", script("call").replace("trap - DEBUG\n", "trap - DEBUG\n" + home));
        files.put("join", script("join"));
        files.put("rc", script("rc"));
        files.put("every-line", script("every-line"));
        files.put(
                "functions",
                home
                        + assignment("_lab_port", Integer.toString(port))
                        + assignment("_lab_token", token)
                        + assignment("_lab_tools", " " + String.join(" ", stems) + " ")
                        + script("functions")
                        + Stream.concat(ToolNames.scripts().stream(), Stream.of("lab"))
                                .map(name -> "function ./" + name + " { " + name + " \"$@\"; }\n")
                                .collect(joining())
                        + script("repair")
                        + script("pastes")
                        + script("guard"));
        launchers.put("bin", ToolNames.scripts());
        // The absent ones hide a real Kafka's scripts further down the PATH.
        launchers.put(
                "commands",
                Stream.of(stems, ToolNames.absentScripts(), commands)
                        .flatMap(List::stream)
                        .toList());
        launchers.put("guards", ContainerPrefix.programs());
        repair();
        if (!Files.isExecutable(join())) {
            close();
            throw new LabException("Programs cannot be run from " + path.getParent() + ". Choose another folder, as in:"
                    + " export TMPDIR=$HOME/tmp");
        }
    }

    /** Makes each of the lab's own files what it was at first. It leaves all others alone. */
    synchronized void repair() throws IOException {
        if (closed) {
            return;
        }
        directory(path);
        directory(scratch());
        Files.createDirectories(folder);
        link(path.resolve("folder"), folder);
        link(path.resolve("not-found"), Path.of("call"));
        for (Map.Entry<String, String> file : files.entrySet()) {
            write(file.getKey(), file.getValue());
        }
        for (Map.Entry<String, List<String>> each : launchers.entrySet()) {
            Path directory = directory(path.resolve(each.getKey()));
            for (String name : each.getValue()) {
                link(directory.resolve(name), CALL);
            }
            Files.setLastModifiedTime(directory, stamp);
        }
        Path bin = folder.resolve("bin");
        if (isOurLink(bin) || Files.notExists(bin, LinkOption.NOFOLLOW_LINKS)) {
            link(bin, path.resolve("bin"));
        }
        write("stamp", "");
    }

    synchronized void setPrompt(String text) throws IOException {
        files.put("prompt", text);
        write("prompt", text);
    }

    synchronized void setServers(String addresses) throws IOException {
        files.put("servers", addresses);
        write("servers", addresses);
    }

    Path path() {
        return path;
    }

    Path folder() {
        return folder;
    }

    Path join() {
        return path.resolve("join");
    }

    Path scratch() {
        return path.resolve("copies");
    }

    private static String script(String name) throws IOException {
        return Resources.text(ShellHome.class, name + ".sh");
    }

    private static String assignment(String name, String value) {
        return name + "=" + Words.quoted(List.of(value)) + "\n";
    }

    /** In one step, since a bash may be reading the file. */
    private void write(String name, String text) throws IOException {
        Path draft = Files.writeString(path.resolve("draft"), text);
        Files.setPosixFilePermissions(draft, PosixFilePermissions.fromString("rwx------"));
        Files.setLastModifiedTime(draft, stamp);
        Files.move(draft, path.resolve(name), StandardCopyOption.ATOMIC_MOVE);
    }

    private static Path directory(Path directory) throws IOException {
        if (!Files.isDirectory(directory, LinkOption.NOFOLLOW_LINKS)) {
            Files.deleteIfExists(directory);
            Files.createDirectory(directory);
        }
        return Files.setPosixFilePermissions(directory, PosixFilePermissions.fromString("rwx------"));
    }

    private static void link(Path link, Path target) throws IOException {
        if (!Files.isSymbolicLink(link) || !Files.readSymbolicLink(link).equals(target)) {
            Folders.delete(link);
            Files.createSymbolicLink(link, target);
        }
    }

    /** A lab that was killed leaves its link in a data directory. */
    private static boolean isOurLink(Path bin) throws IOException {
        return Files.isSymbolicLink(bin)
                && Files.readSymbolicLink(bin).toString().contains("partition-lab-shell-");
    }

    @Override
    public synchronized void close() throws IOException {
        closed = true;
        if (isOurLink(folder.resolve("bin"))) {
            Files.deleteIfExists(folder.resolve("bin"));
        }
        Folders.delete(path);
    }
}
