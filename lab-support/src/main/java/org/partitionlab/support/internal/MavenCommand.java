package org.partitionlab.support.internal;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Runs the user's own Maven, so that their mirrors and settings apply. */
public final class MavenCommand {
    private static final Duration LIMIT = Duration.ofMinutes(15);

    private MavenCommand() {}

    /** Runs Maven in a folder, with all that it prints going to the log. Says whether it succeeded in time. */
    public static boolean run(Path folder, Path log, List<String> arguments) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of("mvn", "--batch-mode"));
        // A quiet Maven leaves its Java out of its version.
        if (!arguments.contains("--version")) {
            command.add("--quiet");
        }
        // Maven reads this variable by itself only from 3.9 on.
        Stream.of(System.getenv().getOrDefault("MAVEN_ARGS", "").split("\\s+", -1))
                .filter(arg -> !arg.isEmpty())
                .forEach(command::add);
        command.addAll(arguments);
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        builder.environment().remove("MAVEN_ARGS");
        Process maven;
        try {
            maven = builder.start();
        } catch (IOException e) {
            throw new LabException("This needs Maven, and there is no mvn. Install Maven, 3.8 or newer.", e);
        }
        try {
            return maven.waitFor(LIMIT.toSeconds(), TimeUnit.SECONDS) && maven.exitValue() == 0;
        } finally {
            maven.descendants().forEach(ProcessHandle::destroyForcibly);
            maven.destroyForcibly();
        }
    }
}
