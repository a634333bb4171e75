package org.partitionlab.cluster.internal.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.time.Duration;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.partitionlab.cluster.internal.terminal.CommandLine.Kind;
import org.partitionlab.cluster.internal.terminal.CommandLine.Redirect;

/** Runs one typed command. It parses the line, opens its redirections, and runs one of Kafka's tools or {@code cat}. */
public final class CommandRunner {
    private final WorkingFolder folder;
    private final Addresses addresses;
    private final Function<AimedTool, Duration> limit;

    /** {@code limit} gives the time that a tool may take. */
    public CommandRunner(WorkingFolder folder, Addresses addresses, Function<AimedTool, Duration> limit) {
        this.folder = folder;
        this.addresses = addresses;
        this.limit = limit;
    }

    /** Returns the exit status. */
    public int run(String command, Streams streams) {
        try {
            CommandLine line = CommandParser.parse(command);
            if (!line.dropped().isEmpty()) {
                complain(streams, ContainerPrefix.note(line.dropped()), 0);
            }
            return redirected(line.redirects(), streams, program(line.words()));
        } catch (Refusal refusal) {
            return complain(streams, refusal.getMessage(), refusal.status());
        } catch (IOException e) {
            return complain(streams, e.toString(), 1);
        }
    }

    private Program program(List<String> words) throws Refusal, IOException {
        if (words.get(0).equals("cat")) {
            return cat(words.subList(1, words.size()));
        }
        AimedTool tool = AimedTool.of(words, addresses, folder);
        return streams -> tool.run(streams, limit.apply(tool));
    }

    private Program cat(List<String> names) throws Refusal, IOException {
        ByteArrayOutputStream contents = new ByteArrayOutputStream();
        for (String name : names) {
            Files.copy(folder.readable(name), contents);
        }
        return streams -> {
            (names.isEmpty() ? streams.in() : new ByteArrayInputStream(contents.toByteArray()))
                    .transferTo(streams.out());
            return 0;
        };
    }

    private int redirected(List<Redirect> redirects, Streams streams, Program program) throws Refusal, IOException {
        if (redirects.isEmpty()) {
            return program.run(streams);
        }
        Redirect first = redirects.get(0);
        List<Redirect> rest = redirects.subList(1, redirects.size());
        switch (first.kind()) {
            case ERRORS_TO_OUTPUT -> {
                return redirected(rest, new Streams(streams.in(), streams.out(), streams.out()), program);
            }
            case INPUT, HERE_DOCUMENT -> {
                try (InputStream in = input(first)) {
                    return redirected(rest, streams.reading(in), program);
                }
            }
            default -> {
                try (OutputStream file = output(first)) {
                    boolean errors = first.kind() == Kind.ERRORS;
                    return redirected(
                            rest,
                            new Streams(streams.in(), errors ? streams.out() : file, errors ? file : streams.err()),
                            program);
                }
            }
        }
    }

    private InputStream input(Redirect redirect) throws Refusal, IOException {
        return redirect.kind() == Kind.HERE_DOCUMENT
                ? new ByteArrayInputStream(redirect.target().getBytes(UTF_8))
                : Files.newInputStream(folder.readable(redirect.target()));
    }

    private OutputStream output(Redirect redirect) throws Refusal, IOException {
        if (redirect.target().equals("/dev/null")) {
            return OutputStream.nullOutputStream();
        }
        return new FileOutputStream(folder.writable(redirect.target()).toFile(), redirect.kind() == Kind.APPEND);
    }

    private static int complain(Streams streams, @Nullable String message, int status) {
        streams.printError("lab: " + message + "\n");
        return status;
    }

    /** What a command runs. It returns its exit status. */
    private interface Program {
        int run(Streams streams) throws Refusal, IOException;
    }
}
