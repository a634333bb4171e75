package org.partitionlab.matrix.internal;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.partitionlab.cluster.internal.release.KafkaRelease;
import org.partitionlab.course.internal.catalog.ExerciseFolder;
import org.partitionlab.course.internal.record.Outcome;
import org.partitionlab.course.internal.record.Verdict;
import org.partitionlab.rehearsal.internal.settings.BrokerSettings;
import org.partitionlab.runner.internal.Job;
import org.partitionlab.runner.internal.JobResult;
import org.partitionlab.runner.internal.Runner;
import org.partitionlab.runner.internal.SourceCompiler;

/** Runs exercises on a release. They are compiled once, and each release gets one JVM. */
public final class CourseRun implements Matrix.Subject, AutoCloseable {
    /** A release on which an exercise fails this slowly is hanging, and would make the rest wait as long. */
    private static final Duration HANGING = Duration.ofMinutes(2);

    private final SourceCompiler compiler = new SourceCompiler();
    private final List<ExerciseFolder> exercises;
    private final Consumer<String> progress;

    public CourseRun(List<ExerciseFolder> exercises, Consumer<String> progress) throws IOException {
        this.exercises = exercises;
        this.progress = progress;
    }

    @Override
    public void close() throws IOException {
        compiler.close();
    }

    @Override
    public ReleaseRun runOn(KafkaRelease release, List<Path> classPath, BrokerSettings settings, Path output)
            throws IOException, InterruptedException {
        List<Scenario> scenarios = new ArrayList<>();
        try (Runner runner = new Runner(compiler, classPath)) {
            for (ExerciseFolder exercise : exercises) {
                long start = System.nanoTime();
                Job job = Job.whole(exercise, exercise.solution(), output.resolve(exercise.name()))
                        .pinned();
                JobResult result = runner.run(job.withSettings(settings.used()));
                Duration took = Duration.ofNanos(System.nanoTime() - start);
                Scenario scenario = scenario(exercise, result, took);
                Optional<String> unusable = unusable(release, result);
                if (unusable.isPresent()) {
                    progress.accept("Kafka " + release + ": " + unusable.get());
                    return new ReleaseRun(release.version(), unusable.get(), scenarios);
                }
                scenarios.add(scenario);
                progress.accept(String.format(
                        Locale.ROOT,
                        "Kafka %s [%d/%d] %-24s %s in %.0f s",
                        release,
                        scenarios.size(),
                        exercises.size(),
                        exercise.name(),
                        scenario.failure() == null ? "passed" : "FAILED",
                        scenario.seconds()));
                if (scenario.failure() != null && took.compareTo(HANGING) > 0 && scenarios.size() < exercises.size()) {
                    String hung = exercise.name() + " hung, so the exercises after it were not run.";
                    return new ReleaseRun(release.version(), hung, scenarios);
                }
            }
        }
        return new ReleaseRun(release.version(), null, scenarios);
    }

    private static Scenario scenario(ExerciseFolder exercise, JobResult result, Duration took) {
        double seconds = took.toMillis() / 1000.0;
        if (!(result instanceof JobResult.Ran ran)) {
            return new Scenario(exercise.name(), result.problem(), Map.of(), seconds);
        }
        String failure = ran.run().sections().stream()
                .filter(section -> section.verdict().outcome() != Outcome.DONE)
                .map(section -> section.title() + ": " + cause(section.verdict()))
                .collect(joining("\n"));
        return new Scenario(
                exercise.name(), failure.isEmpty() ? null : failure, ran.run().observations(), seconds);
    }

    // On another release or with other settings, a failed assertion is a finding, not a defect to apologise for.
    private static String cause(Verdict verdict) {
        String pointer = verdict.outcome() == Outcome.LAB_FAULT ? "\nThe log has the details: " : " ";
        return verdict.detail() + (verdict.location() == null ? "" : pointer + verdict.location());
    }

    /** Why nothing from this JVM would be worth having. */
    private static Optional<String> unusable(KafkaRelease release, JobResult result) {
        if (!(result instanceof JobResult.Ran ran)) {
            return Optional.empty();
        }
        if (!ran.run().kafkaVersion().equals(release.version())) {
            return Optional.of("Kafka " + ran.run().kafkaVersion() + " was loaded in its place.");
        }
        Verdict first = ran.run().sections().get(0).verdict();
        return first.causedBy(Verdict.Kind.KAFKA_UNUSABLE) ? Optional.of(first.detail()) : Optional.empty();
    }
}
