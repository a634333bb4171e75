package org.partitionlab.runner.internal.byhand;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.partitionlab.course.internal.answers.Person;
import org.partitionlab.course.internal.console.TranscriptText;
import org.partitionlab.course.internal.record.Entry;
import org.partitionlab.course.internal.record.Verdict;
import org.partitionlab.shell.internal.ClusterControl;
import org.partitionlab.support.internal.DiskSpace;
import org.partitionlab.support.internal.LabException;

/**
 * One run of a task or a walkthrough, with a person as its answer. The run has a thread of its own, and works only
 * while a command of theirs waits for it.
 */
final class HandAttempt implements Person {
    private static final ClusterControl BUSY =
            ClusterControl.none("the task is being set up or checked. Wait for that.");

    private final Path folder;
    private final BlockingQueue<Optional<List<String>>> replies = new LinkedBlockingQueue<>();
    private final Semaphore paused = new Semaphore(0);
    private final CompletableFuture<Void> ended = new CompletableFuture<>();
    private volatile Consumer<String> console = text -> {};
    private volatile ClusterControl control = BUSY;
    private volatile @Nullable Turn turn;
    private volatile @Nullable Verdict verdict;
    private volatile String debrief = "";
    private volatile String problem = "";
    private volatile boolean left;
    private final AtomicInteger turns = new AtomicInteger();

    HandAttempt(Path folder) {
        this.folder = folder;
    }

    /** Returns when the run first hands over, or has ended. {@code run} returns what went wrong, if anything did. */
    void start(Callable<String> run, Consumer<String> out) {
        console = out;
        Thread thread = new Thread(
                () -> {
                    try {
                        problem = run.call();
                    } catch (Exception | Error e) {
                        problem = e.toString();
                    } finally {
                        control = ClusterControl.none("there is no cluster. Type again for a new one.");
                        ended.complete(null);
                        paused.release();
                    }
                },
                "lab-try");
        thread.setDaemon(true);
        thread.start();
        paused.acquireUninterruptibly();
    }

    /** Ends the present turn, and returns at the next one or at the verdict. */
    void reply(List<String> words, Consumer<String> out) {
        console = out;
        turn = null;
        control = BUSY;
        replies.add(Optional.of(words));
        paused.acquireUninterruptibly();
    }

    /** Returns once the cluster is gone. */
    void leave() {
        left = true;
        control = BUSY;
        replies.add(Optional.empty());
        ended.join();
    }

    ClusterControl control() {
        return control;
    }

    Optional<Turn> turn() {
        return Optional.ofNullable(turn);
    }

    /** The first is 1. */
    int turnNumber() {
        return turns.get();
    }

    Optional<Verdict> verdict() {
        return Optional.ofNullable(verdict);
    }

    /** What the task says under its verdict. */
    String debrief() {
        return debrief;
    }

    /** Throws if the run has ended without the person leaving it. */
    void requireUnbroken(String otherwise) {
        if (ended.isDone()) {
            DiskSpace.requireTemporary();
            throw new LabException(otherwise + " " + problem);
        }
    }

    @Override
    public Path folder() {
        return folder;
    }

    /** They have seen their own commands. */
    @Override
    public void show(Entry entry) {
        if (entry instanceof Entry.Note || entry instanceof Entry.Picture) {
            console.accept(TranscriptText.ABRIDGED.of(entry));
        }
    }

    @Override
    public Optional<List<String>> take(Turn given) {
        turns.incrementAndGet();
        turn = given;
        return pause(given.control());
    }

    @Override
    public void lookAround(@Nullable Verdict given, List<Entry> afterwards, ClusterControl cluster) {
        debrief = afterwards.stream().map(TranscriptText.ABRIDGED::of).collect(joining());
        verdict = given;
        var unused = pause(cluster);
    }

    private Optional<List<String>> pause(ClusterControl meanwhile) {
        if (left) {
            return Optional.empty();
        }
        control = meanwhile;
        paused.release();
        try {
            return replies.take();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return Optional.empty();
        }
    }
}
