package org.partitionlab.runner.internal;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.partitionlab.course.internal.catalog.CourseUnit;
import org.partitionlab.course.internal.console.VerdictText;
import org.partitionlab.course.internal.progress.ProgressFile;
import org.partitionlab.course.internal.record.Outcome;
import org.partitionlab.course.internal.record.RunRecord;
import org.partitionlab.course.internal.record.Section;
import org.partitionlab.course.internal.record.Verdict;
import org.partitionlab.runner.internal.sandbox.Sandbox;
import org.partitionlab.runner.internal.sandbox.Watchdog;
import org.partitionlab.support.internal.DiskSpace;
import org.partitionlab.support.internal.Folders;

/**
 * Runs {@link Job}s one at a time in a worker JVM, which it keeps from job to job and replaces when an answer has hung
 * or ended it. The verdicts come from the same engine as under Maven.
 */
public final class Runner implements AutoCloseable {
    private static final int MOST_CONSOLE_LINES = 20_000;

    private final SourceCompiler compiler;
    private final List<Path> classPath;
    private final @Nullable Sandbox sandbox;
    private volatile @Nullable Worker worker;

    /** The class path is the worker's: the lab's libraries, JUnit, and the Kafka release to run. */
    public Runner(SourceCompiler compiler, List<Path> classPath) {
        this(compiler, classPath, null);
    }

    /** In a sandbox, an exercise's answers are both compiled and run there. */
    public Runner(SourceCompiler compiler, List<Path> classPath, @Nullable Sandbox sandbox) {
        this.sandbox = sandbox;
        this.compiler = compiler;
        this.classPath = List.copyOf(classPath);
    }

    /** Whether a worker is running. */
    public boolean hasWorker() {
        return worker != null;
    }

    public JobResult run(Job job) throws IOException, InterruptedException {
        return run(job, line -> {});
    }

    /** Runs the job, and passes on each line that it prints. The lines are also kept, as {@code console.txt}. */
    public synchronized JobResult run(Job job, Consumer<String> console) throws IOException, InterruptedException {
        Path output = Files.createDirectories(job.output().toAbsolutePath());

        Worker current = worker();
        Path tests;
        try {
            tests = compiler.tests(job.exercise());
        } catch (SourceCompiler.Rejected e) {
            return unlessDiskIsFull(new JobResult.Broke(String.valueOf(e.getMessage())));
        }
        WorkerMain.Request request;
        try {
            request = sandbox == null
                    ? requestFor(job, tests, current)
                    : SandboxedJob.requestFor(job, tests, sandbox, compiler);
        } catch (SourceCompiler.Rejected e) {
            return unlessDiskIsFull(new JobResult.NotCompiled(String.valueOf(e.getMessage())));
        }
        Files.deleteIfExists(output.resolve(RunRecord.FILE_NAME));
        Files.deleteIfExists(output.resolve(RunRecord.IF_HALTED_FILE_NAME));
        Optional<WorkerReply> end = Optional.empty();
        AtomicBoolean compiled = new AtomicBoolean(request.answers() != null);
        Optional<String> fullDisk;
        try (PrintWriter kept = new PrintWriter(Files.newBufferedWriter(output.resolve("console.txt")))) {
            AtomicInteger lines = new AtomicInteger();
            end = current.execute(request, job.stuckAfter(), reply -> {
                if (reply.kind() == WorkerReply.Kind.COMPILED) {
                    compiled.set(true);
                } else if (reply.kind() == WorkerReply.Kind.FILE) {
                    SandboxedJob.keep(reply, output);
                } else if (lines.incrementAndGet() <= MOST_CONSOLE_LINES) {
                    kept.println(VerdictText.withoutColour(SandboxedJob.withPlainNames(reply.text())));
                    console.accept(reply.text());
                }
            });
        } finally {
            // Closing the worker deletes its files, and so makes room.
            fullDisk = DiskSpace.temporaryFull();
            if (!(is(end, WorkerReply.Kind.FINISHED) || is(end, WorkerReply.Kind.NOT_COMPILED)) || !current.isClean()) {
                close();
            }
        }
        if (is(end, WorkerReply.Kind.NOT_COMPILED)) {
            return new JobResult.NotCompiled(
                    SandboxedJob.withPlainNames(end.orElseThrow().text()));
        }
        Optional<Verdict> overload = overloadOf(current, is(end, WorkerReply.Kind.GONE));
        if (overload.isPresent() && !compiled.get()) {
            return new JobResult.NotCompiled("The compiler ran out of time or memory on " + CourseUnit.ANSWERS + ".");
        }
        boolean halted = is(end, WorkerReply.Kind.GONE)
                && current.breach().isEmpty()
                && current.exitStatus() < Worker.FIRST_SIGNAL_STATUS;
        if ((overload.isPresent() || halted) && fullDisk.isEmpty()) {
            blameTheAnswer(job, overload, output, console);
        }
        Files.deleteIfExists(output.resolve(RunRecord.IF_HALTED_FILE_NAME));
        String problem = current.breach()
                .map(breach ->
                        "The sandbox passed its limit of " + breach.limit() + ", perhaps by no fault of the answer.")
                .orElse(end.map(WorkerReply::text)
                        .orElse("The run did not end within " + job.stuckAfter().toMinutes() + " minutes."));
        JobResult result = result(job, output, problem);
        // A cluster with thousands of partitions takes minutes to close, and would starve the next job.
        if (result instanceof JobResult.Ran ran && ran.run().hasTaskWith(Verdict.Kind.ANSWER_OVERLOADED)) {
            close();
        }
        return result instanceof JobResult.Broke && fullDisk.isPresent() ? new JobResult.Broke(fullDisk.get()) : result;
    }

    private WorkerMain.Request requestFor(Job job, Path tests, Worker current)
            throws IOException, SourceCompiler.Rejected {
        Path answers = Folders.fresh(current.temporary().resolve("answers"));
        compiler.answers(job.exercise(), job.answers(), answers);
        return new WorkerMain.Request(job, tests, answers, null);
    }

    private static boolean is(Optional<WorkerReply> end, WorkerReply.Kind kind) {
        return end.filter(reply -> reply.kind() == kind).isPresent();
    }

    /** The compiler reports a class that it cannot write as an error in the source. */
    private static JobResult unlessDiskIsFull(JobResult rejected) {
        return DiskSpace.temporaryFull().<JobResult>map(JobResult.Broke::new).orElse(rejected);
    }

    /** The verdict on an answer, if the worker has ended for using too much. */
    private static Optional<Verdict> overloadOf(Worker worker, boolean gone) {
        if (worker.breach().isPresent()) {
            return worker.breach()
                    .filter(Watchdog.Breach::proven)
                    .map(breach -> "Your answer passed the limit of " + breach.limit() + ", and was ended.")
                    .map(reason -> Verdict.wrong(Verdict.Kind.ANSWER_OVERLOADED, reason, null));
        }
        return gone && worker.exitStatus() == Worker.OUT_OF_MEMORY_STATUS
                ? Optional.of(Verdict.outOfMemory(null))
                : Optional.empty();
    }

    /** Writes the record for a JVM that ended in a task whose answer had run. */
    private static void blameTheAnswer(Job job, Optional<Verdict> overload, Path output, Consumer<String> console)
            throws IOException {
        Path ifHalted = output.resolve(RunRecord.IF_HALTED_FILE_NAME);
        // A sandbox cannot take back the record that it has sent, so a whole one may have followed.
        if (Files.exists(ifHalted) && Files.notExists(output.resolve(RunRecord.FILE_NAME))) {
            RunRecord run = RunRecord.read(ifHalted);
            Section last = run.sections().get(run.sections().size() - 1);
            if (overload.isPresent()) {
                run = run.endingWith(Verdict.wrong(
                        Verdict.Kind.ANSWER_OVERLOADED,
                        overload.get().reason(),
                        last.verdict().location()));
            }
            run.write(output.resolve(RunRecord.FILE_NAME));
            VerdictText.PLAIN.of(run).lines().forEach(console);
            String answers = job.files().version();
            int task = last.number();
            if (answers != null) {
                ProgressFile.update(job.exercise(), progress -> progress.withResult(task, Outcome.WRONG, answers));
            }
        }
    }

    private static JobResult result(Job job, Path output, String problem) throws IOException {
        Path file = output.resolve(RunRecord.FILE_NAME);
        RunRecord run = Files.exists(file) ? RunRecord.read(file) : null;
        if (run != null
                && job.sections().stream()
                        .allMatch(number -> run.section(number).isPresent()
                                || job.exercise()
                                        .lesson()
                                        .leftOutOn(run.kafkaVersion())
                                        .containsKey(number))) {
            return new JobResult.Ran(run);
        }
        String known = run == null ? "" : VerdictText.PLAIN.of(run);
        if (run != null
                && (run.hasTaskWith(Verdict.Kind.ANSWER_EXITED) || run.hasTaskWith(Verdict.Kind.ANSWER_OVERLOADED))) {
            return new JobResult.Broke(
                    ("An answer ended the run, so the tasks after it were not checked.\n" + known).stripTrailing());
        }
        String cause = problem.isEmpty()
                ? "The lesson and the tests of " + job.exercise().name() + " differ in their tasks."
                : problem;
        return new JobResult.Broke(
                (cause + " The logs are in " + job.exercise().display(output) + ".\n" + known).stripTrailing());
    }

    private Worker worker() throws IOException {
        Worker current = worker;
        if (current == null || !current.alive()) {
            close();
            current = new Worker(classPath, sandbox);
            worker = current;
        }
        return current;
    }

    /** Ends the worker. A later job starts a new one. */
    @Override
    public void close() throws IOException {
        Worker current = worker;
        worker = null;
        if (current != null) {
            current.close();
        }
    }
}
