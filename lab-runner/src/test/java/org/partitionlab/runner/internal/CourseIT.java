package org.partitionlab.runner.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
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

    private static final ExecutorService THREADS = Executors.newFixedThreadPool(WORKERS);
    private static final BlockingQueue<Runner> IDLE = new LinkedBlockingQueue<>();
    private static SourceCompiler compiler;

    @AfterAll
    static void endTheWorkers() throws Exception {
        THREADS.shutdown();
        for (int worker = 0; worker < WORKERS; worker++) {
            IDLE.take().close();
        }
        compiler.close();
    }

    @TestFactory
    List<DynamicTest> everyAnswerGetsTheVerdictThatItShould() throws IOException {
        compiler = new SourceCompiler();
        for (int worker = 0; worker < WORKERS; worker++) {
            IDLE.add(new Runner(compiler, JavaCommand.ownClassPath()));
        }
        List<DynamicTest> tests = new ArrayList<>();
        for (ExerciseFolder exercise : Course.chosenExercises()) {
            for (Trial trial : trialsOf(exercise)) {
                Future<List<Fault>> faults = THREADS.submit(() -> faultsOf(trial));
                tests.add(dynamicTest(
                        trial.job().output().toString(),
                        () -> assertThat(faults.get()).isEmpty()));
            }
        }
        assertThat(tests).isNotEmpty();
        return tests;
    }

    private static List<Fault> faultsOf(Trial trial) throws Exception {
        Runner runner = IDLE.take();
        try {
            for (Job seeded : Course.withEachSeed(trial.job())) {
                List<Fault> faults = trial.faultsIn(runner.run(seeded));
                if (!faults.isEmpty()) {
                    return faults;
                }
            }
            return List.of();
        } finally {
            IDLE.add(runner);
        }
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
