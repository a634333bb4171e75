package org.partitionlab.runner.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.partitionlab.course.internal.catalog.CourseUnit;
import org.partitionlab.course.internal.catalog.ExerciseFolder;
import org.partitionlab.runner.internal.trial.Fault;
import org.partitionlab.runner.internal.trial.Trial;
import org.partitionlab.support.internal.JavaCommand;

/**
 * Every run of {@code ./lab check} for every exercise, and the released solutions. {@code -Dexercise=03} narrows it to
 * the exercises whose names match, and {@code -Dseeds=5} tries each answer with five seeds.
 */
class CourseIT {
    /** A run mostly waits for Kafka, so there is work for more workers than cores. */
    private static final int WORKERS = Integer.getInteger("workers", 3);

    private final ExecutorService workers = Executors.newFixedThreadPool(WORKERS);

    private record Pending(Trial trial, CompletableFuture<List<Fault>> faults) {}

    @AfterEach
    void awaitTheWorkers() throws InterruptedException {
        workers.shutdown();
        assertThat(workers.awaitTermination(1, TimeUnit.MINUTES)).isTrue();
    }

    @TestFactory
    List<DynamicTest> everyAnswerGetsTheVerdictThatItShould() throws IOException {
        // An exercise stays with one worker, since its runs can share a cluster.
        Queue<List<Pending>> exercises = new ConcurrentLinkedQueue<>();
        for (ExerciseFolder exercise : Course.chosenExercises()) {
            exercises.add(trialsOf(exercise).stream()
                    .map(trial -> new Pending(trial, new CompletableFuture<>()))
                    .toList());
        }
        List<Pending> all = exercises.stream().flatMap(List::stream).toList();
        assertThat(all).isNotEmpty();
        for (int worker = 0; worker < WORKERS; worker++) {
            workers.execute(() -> {
                try {
                    work(exercises);
                } catch (Throwable broken) {
                    exercises.clear();
                    all.forEach(pending -> pending.faults.completeExceptionally(broken));
                }
            });
        }
        return all.stream()
                .map(pending -> dynamicTest(
                        pending.trial.job().output().toString(),
                        () -> assertThat(pending.faults.get()).isEmpty()))
                .toList();
    }

    private static void work(Queue<List<Pending>> exercises) throws Exception {
        try (SourceCompiler compiler = new SourceCompiler();
                Runner runner = new Runner(compiler, JavaCommand.ownClassPath())) {
            for (List<Pending> exercise = exercises.poll(); exercise != null; exercise = exercises.poll()) {
                for (Pending pending : exercise) {
                    pending.faults.complete(faultsOf(pending.trial, runner));
                }
            }
        }
    }

    /** Those of the first seed that has any, whose transcript then stays. */
    private static List<Fault> faultsOf(Trial trial, Runner runner) throws Exception {
        for (Job seeded : Course.withEachSeed(trial.job())) {
            JobResult result = runner.run(seeded);
            TypedCommands.requireBashAccepts(result);
            List<Fault> faults = trial.faultsIn(result);
            if (!faults.isEmpty()) {
                return faults;
            }
        }
        return List.of();
    }

    private static List<Trial> trialsOf(ExerciseFolder exercise) throws IOException {
        Path output = Course.output(exercise, "");
        List<Trial> trials = new ArrayList<>(List.of(Trial.ofSolution(exercise, output)));
        trials.addAll(Trial.ofAnswers(exercise, output));

        Path released = Course.ROOT.resolve("config/released/solutions").resolve(exercise.name());
        Set<String> known = new HashSet<>(
                List.of(Files.readString(exercise.solution()), Files.readString(exercise.shellSolution())));
        try (Stream<Path> files = Files.exists(released) ? Files.walk(released) : Stream.empty()) {
            for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
                if (known.add(Files.readString(file))) {
                    Path own = output.resolve("released").resolve(released.relativize(file));
                    Job job = file.endsWith(CourseUnit.SHELL_ANSWERS)
                            ? Job.tasks(exercise, exercise.stub(), own).withScript(file)
                            : Job.tasks(exercise, file, own);
                    trials.add(Trial.done(file, job));
                }
            }
        }
        return trials;
    }
}
