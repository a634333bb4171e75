package org.partitionlab.cluster.internal.bash;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.partitionlab.cluster.internal.shell.ToolNames;
import org.partitionlab.support.internal.Folders;
import org.partitionlab.support.internal.LabException;
import org.partitionlab.support.internal.Resources;

/** A shell's private folder. It is {@code $KAFKA_HOME} too: the launchers of Kafka's tools are in its {@code bin}. */
final class ShellHome implements AutoCloseable {
    static final String ADDRESS = "address";

    private final Path path = Files.createTempDirectory("partition-lab-shell-").toRealPath();
    private final Path folder;

    /** With no {@code given} folder, bash works in a new one, which is deleted with this. */
    ShellHome(@Nullable Path given, List<String> commands) throws IOException {
        folder = given == null ? Files.createDirectory(path.resolve("work")) : given.toRealPath();
        Files.createSymbolicLink(path.resolve("folder"), folder);
        Files.createDirectory(scratch());
        for (String script : List.of("call", "join")) {
            Files.writeString(path.resolve(script), Resources.text(ShellHome.class, script + ".sh"));
            Files.setPosixFilePermissions(path.resolve(script), PosixFilePermissions.fromString("rwx------"));
        }
        if (!Files.isExecutable(join())) {
            Folders.delete(path);
            throw new LabException("Programs cannot be run from " + path.getParent() + ". Choose another folder, as in:"
                    + " export JDK_JAVA_OPTIONS=-Djava.io.tmpdir=$HOME/tmp");
        }
        Files.writeString(path.resolve("rc"), Resources.text(ShellHome.class, "rc.sh"));

        StringBuilder functions = new StringBuilder(Resources.text(ShellHome.class, "functions.sh"));
        Path bin = Files.createDirectory(path.resolve("bin"));
        Path others = Files.createDirectory(path.resolve("commands"));
        for (String script : ToolNames.scripts()) {
            link(bin.resolve(script));
            link(others.resolve(script.replace(".sh", "")));
            functions.append("function ./" + script + " { " + script + " \"$@\"; }\n");
        }
        // These hide a real Kafka's scripts further down the PATH, which would have no guard.
        for (String script : ToolNames.absentScripts()) {
            link(others.resolve(script));
            link(others.resolve(script.replace(".sh", "")));
        }
        for (String command : commands) {
            link(others.resolve(command));
        }
        Files.writeString(path.resolve("functions"), functions + "function ./lab { lab \"$@\"; }\n");
        if (isOurLink(folder.resolve("bin"))) {
            Files.delete(folder.resolve("bin"));
        }
        if (Files.notExists(folder.resolve("bin"), LinkOption.NOFOLLOW_LINKS)) {
            Files.createSymbolicLink(folder.resolve("bin"), bin);
        }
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

    private void link(Path launcher) throws IOException {
        Files.createSymbolicLink(launcher, Path.of("../call"));
    }

    /** A lab that was killed leaves its link in a data directory. */
    private static boolean isOurLink(Path bin) throws IOException {
        return Files.isSymbolicLink(bin)
                && Files.readSymbolicLink(bin).toString().contains("partition-lab-shell-");
    }

    @Override
    public void close() throws IOException {
        if (isOurLink(folder.resolve("bin"))) {
            Files.deleteIfExists(folder.resolve("bin"));
        }
        Folders.delete(path);
    }
}
