package org.partitionlab.runner.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.junit.jupiter.api.DynamicTest;
import org.partitionlab.runner.internal.trial.Fault;
import org.partitionlab.runner.internal.trial.Trial;
import org.partitionlab.support.internal.JavaCommand;

/** Runs trials in several worker JVMs side by side. */
final class Workers {
    /** A run mostly waits for Kafka, so there is work for more workers than cores. */
    private static final int COUNT = Integer.getInteger("workers", 3);

    private Workers() {}

    private record Pending(Trial trial, CompletableFuture<List<Fault>> faults) {}

    /**
     * Begins at once, each trial with its own seed. Each test waits for its trial, and the last for the workers too.
     */
    static List<DynamicTest> run(List<Trial> trials) {
        return run(trials, List::of);
    }

    /** The same, with each trial's job as so many jobs. */
    static List<DynamicTest> run(List<Trial> trials, Function<Job, List<Job>> jobs) {
        assertThat(trials).isNotEmpty();
        List<Pending> all = trials.stream()
                .map(trial -> new Pending(trial, new CompletableFuture<>()))
                .toList();
        // An exercise stays with one worker, since its runs can share a cluster.
        List<List<Pending>> inOrder = new ArrayList<>(all.stream()
                .collect(Collectors.groupingBy(
                        one -> one.trial.job().exercise(), LinkedHashMap::new, Collectors.toList()))
                .values());
        // The last ones take longest, and would leave the other workers idle at the end.
        Collections.reverse(inOrder);
        Queue<List<Pending>> exercises = new ConcurrentLinkedQueue<>(inOrder);
        ExecutorService workers = Executors.newFixedThreadPool(COUNT);
        for (int worker = 0; worker < COUNT; worker++) {
            workers.execute(() -> {
                try {
                    work(exercises, jobs);
                } catch (Throwable broken) {
                    exercises.clear();
                    all.forEach(pending -> pending.faults.completeExceptionally(broken));
                }
            });
        }
        workers.shutdown();
        return all.stream()
                .map(pending -> dynamicTest(pending.trial.job().output().toString(), () -> {
                    List<Fault> faults = pending.faults.get();
                    if (pending == all.get(all.size() - 1)) {
                        CompletableFuture.allOf(
                                        all.stream().map(Pending::faults).toArray(CompletableFuture<?>[]::new))
                                .join();
                        assertThat(workers.awaitTermination(1, TimeUnit.MINUTES))
                                .isTrue();
                    }
                    assertThat(faults).isEmpty();
                }))
                .toList();
    }

    private static void work(Queue<List<Pending>> exercises, Function<Job, List<Job>> jobs) throws Exception {
        try (SourceCompiler compiler = new SourceCompiler();
                Runner runner = new Runner(compiler, JavaCommand.ownClassPath())) {
            for (List<Pending> exercise = exercises.poll(); exercise != null; exercise = exercises.poll()) {
                for (Pending pending : exercise) {
                    pending.faults.complete(faultsOf(pending.trial, jobs.apply(pending.trial.job()), runner));
                }
            }
        }
    }

    /** Those of the first job that has any, whose transcript then stays. */
    private static List<Fault> faultsOf(Trial trial, List<Job> jobs, Runner runner) throws Exception {
        for (Job job : jobs) {
            JobResult result = runner.run(job);
            TypedCommands.requireBashAccepts(result);
            List<Fault> faults = trial.faultsIn(result);
            if (!faults.isEmpty()) {
                return faults;
            }
        }
        return List.of();
    }
}
