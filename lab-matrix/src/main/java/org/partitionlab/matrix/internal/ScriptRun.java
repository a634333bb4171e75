package org.partitionlab.matrix.internal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.partitionlab.cluster.internal.release.KafkaRelease;
import org.partitionlab.rehearsal.internal.settings.BrokerSettings;
import org.partitionlab.support.internal.ConsoleText;
import org.partitionlab.support.internal.JavaCommand;
import org.partitionlab.support.internal.JsonFormat;
import org.partitionlab.support.internal.LabException;
import org.partitionlab.support.internal.UserText;

/** Runs the user's own bash script on a release: on a new cluster of three brokers, in a JVM of its own. */
public final class ScriptRun implements Matrix.Subject {
    static final String SCENARIO = "script";

    private static final Duration LIMIT = Duration.ofMinutes(10);

    private final Path file;
    private final String text;
    private final Consumer<String> progress;
    private boolean repeated;

    public ScriptRun(Path file, Consumer<String> progress) {
        this.file = file;
        this.progress = progress;
        text = UserText.read(file);
        if (text.isBlank()) {
            throw new LabException(file + " is empty.");
        }
    }

    /** The first release runs it twice, since output that varies by itself would pass for a difference. */
    @Override
    public ReleaseRun runOn(KafkaRelease release, List<Path> classPath, BrokerSettings settings, Path output)
            throws IOException, InterruptedException {
        ReleaseRun run = once(release, classPath, settings, output);
        if (repeated || run.problem() != null) {
            return run;
        }
        repeated = true;
        ReleaseRun again = once(release, classPath, settings, output.resolve("again"));
        List<ObservationChange> varying = ObservationChange.across(List.of(run, again));
        return varying.isEmpty()
                ? run
                : run.withNote("Two runs on this one release differ too, so a difference may be chance."
                        + " Kafka places replicas at random, unless --replica-assignment says where.\n"
                        + ConsoleText.abridged(varying.get(0).diff(), "left out"));
    }

    private ReleaseRun once(KafkaRelease release, List<Path> classPath, BrokerSettings settings, Path output)
            throws IOException, InterruptedException {
        progress.accept("Kafka " + release + ": running " + file);
        Files.writeString(Files.createDirectories(output).resolve(ScriptMain.SCRIPT), text);
        // Every user of the machine can read a command line.
        JsonFormat.MAPPER.writeValue(output.resolve(ScriptMain.SETTINGS).toFile(), settings.used());
        List<String> command = JavaCommand.with(classPath);
        command.addAll(List.of(
                ScriptMain.class.getName(),
                output.toAbsolutePath().toString(),
                file.toAbsolutePath().toString()));
        Path said = output.resolve("lab.log");
        long start = System.nanoTime();
        Process jvm = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(said.toFile())
                .start();
        try {
            if (!jvm.waitFor(LIMIT.toSeconds(), TimeUnit.SECONDS)) {
                String late = "The script was stopped after " + LIMIT.toMinutes() + " minutes.";
                return new ReleaseRun(release.version(), late, List.of());
            }
        } finally {
            jvm.destroy();
        }
        if (jvm.exitValue() != 0) {
            return new ReleaseRun(release.version(), Files.readString(said).strip(), List.of());
        }
        Map<String, String> observations = new LinkedHashMap<>();
        observations.put(
                "output", Files.readString(output.resolve(ScriptMain.OUTPUT)).strip());
        observations.put("exit status", Files.readString(output.resolve(ScriptMain.STATUS)));
        double seconds = Duration.ofNanos(System.nanoTime() - start).toMillis() / 1000.0;
        return new ReleaseRun(release.version(), null, List.of(new Scenario(SCENARIO, null, observations, seconds)));
    }
}
