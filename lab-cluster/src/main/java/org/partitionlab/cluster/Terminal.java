package org.partitionlab.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.partitionlab.cluster.internal.terminal.Addresses;
import org.partitionlab.cluster.internal.terminal.AimedTool;
import org.partitionlab.cluster.internal.terminal.CommandRunner;
import org.partitionlab.cluster.internal.terminal.OutputCapture;
import org.partitionlab.cluster.internal.terminal.Refusal;
import org.partitionlab.cluster.internal.terminal.WorkingFolder;

/**
 * Runs Kafka's own command-line tools in this JVM, against one {@link LabCluster}, and returns their real output.
 *
 * <p>It takes a command as people paste it: with a prompt, a path or {@code .sh}, quotes, continued lines, {@code <},
 * {@code >} and here-documents. {@code localhost:9092} stands for the cluster, and {@code --bootstrap-server} may be
 * left out. Any other cluster's address is refused. File names are relative to {@link #folder()}.
 *
 * <p>Tools can run side by side, but console consumers take turns. Other threads' output is not affected.
 */
public final class Terminal {
    private static final Duration LIMIT = Duration.ofSeconds(45);

    private final WorkingFolder folder;
    private final Supplier<Addresses> addresses;
    private final Runnable awaitMetadata;
    private final @Nullable Duration limit;

    Terminal(WorkingFolder folder, Supplier<Addresses> addresses, Runnable awaitMetadata, @Nullable Duration limit) {
        this.folder = folder;
        this.addresses = addresses;
        this.awaitMetadata = awaitMetadata;
        this.limit = limit;
    }

    /** Runs one command, and returns once every running broker shows its effect. A failure is a result, not thrown. */
    public CommandResult run(String command) {
        return run(command, "");
    }

    /** Runs one command, with this text as its standard input. */
    public CommandResult run(String command, String input) {
        awaitMetadata.run();
        OutputCapture capture = new OutputCapture(input.getBytes(UTF_8));
        CommandRunner shell = new CommandRunner(
                folder,
                addresses.get(),
                tool -> limit != null ? limit : tool.endless() ? AimedTool.LIMIT_WITH_NO_END : LIMIT);
        int status = shell.run(command, capture.streams());
        awaitMetadata.run();
        return new CommandResult(command, status, capture.stdout(), capture.stderr(), capture.both());
    }

    /** The same terminal with another time limit. The usual one is 45 s, or 10 s for a consumer that has no end. */
    public Terminal withTimeLimit(Duration limit) {
        if (limit.isNegative() || limit.isZero()) {
            throw new IllegalArgumentException("A time limit must be positive, not " + limit + ".");
        }
        return new Terminal(folder, addresses, awaitMetadata, limit);
    }

    /** The working folder. It is deleted with the cluster. */
    public Path folder() {
        return folder.path();
    }

    /** Writes a UTF-8 file in the working folder, replacing any of that name, and returns its path. */
    public Path writeFile(String name, String content) {
        try {
            return Files.writeString(folder.writable(name), content);
        } catch (Refusal | IOException e) {
            throw new LabClusterException("Cannot write " + name + ": " + e.getMessage(), e);
        }
    }

    /** Reads a UTF-8 file in the working folder. */
    public String readFile(String name) {
        try {
            return Files.readString(folder.readable(name));
        } catch (Refusal | IOException e) {
            throw new LabClusterException("Cannot read " + name + ": " + e.getMessage(), e);
        }
    }
}
