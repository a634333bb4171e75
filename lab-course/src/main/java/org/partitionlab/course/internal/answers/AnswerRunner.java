package org.partitionlab.course.internal.answers;

import java.io.IOException;
import java.lang.reflect.UndeclaredThrowableException;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.partitionlab.cluster.internal.KafkaLog;
import org.partitionlab.course.internal.record.Outcome;
import org.partitionlab.course.internal.record.Unsolved;
import org.partitionlab.course.internal.record.Verdict;
import org.partitionlab.support.internal.Causes;
import org.partitionlab.support.internal.ConsoleText;
import org.partitionlab.support.internal.Reply;

/**
 * Runs the student's code for one task on a thread of its own, and turns each way in which it can fail into a verdict.
 */
public final class AnswerRunner {
    private final Answerer answerer;
    private final String answersClass;
    private final String answersFile;
    private final Duration limit;
    private final Runnable beforeFirstCall;
    private final AtomicLong printed = new AtomicLong();
    private volatile @Nullable Thread current;

    public AnswerRunner(
            Answerer answerer, String answersClass, String answersFile, Duration limit, Runnable beforeFirstCall) {
        this.answerer = answerer;
        this.answersClass = answersClass;
        this.answersFile = answersFile;
        this.limit = limit;
        this.beforeFirstCall = beforeFirstCall;
    }

    /** An author's {@code AnswerMethods} are a constant, so only the thread can tell a call whose answer it is. */
    private final class AnswerThread extends Thread {
        final Answerer own = answerer;

        AnswerThread(Runnable answer) {
            super(answer, "answer");
            setDaemon(true);
        }
    }

    /** Who answers on this thread. */
    public static Answerer answerer() {
        if (Thread.currentThread() instanceof AnswerThread thread) {
            return thread.own;
        }
        throw new IllegalStateException("Call an answer only within attempt, query, predict or ask.");
    }

    /** An answer that outlives its run means that the JVM is spoilt. */
    public static boolean anyStillRunning() {
        return Thread.getAllStackTraces().keySet().stream().anyMatch(AnswerThread.class::isInstance);
    }

    public boolean byHand() {
        return answerer instanceof PersonAnswers;
    }

    /** Ends whatever the answers have left running in a shell. */
    public void close() throws IOException {
        answerer.close();
    }

    /** A prediction talks to no cluster, so it need not be waited for as long. */
    public <T> T callQuick(Callable<T> answer) {
        return call(answer, limit.dividedBy(6));
    }

    public <T> T call(Callable<T> answer) {
        return call(answer, limit);
    }

    public Duration limit() {
        return limit;
    }

    private <T> T call(Callable<T> answer, Duration allowed) {
        if (current == null) {
            beforeFirstCall.run();
        }
        FutureTask<T> task = new FutureTask<>(() -> {
            AnswerOutput.countInto(printed);
            return answer.call();
        });
        Thread thread = new AnswerThread(task);
        current = thread;
        Duration usedUp = byHand() ? Duration.ZERO : answerer.allowance();
        thread.start();
        try {
            Reply<T> reply = await(task, allowed.minus(usedUp));
            if (reply instanceof Reply.Late<T>) {
                StackTraceElement[] stack = thread.getStackTrace();
                String script = answerer.runningScript();
                thread.interrupt();
                throw new Unsolved(Verdict.wrong(
                        Verdict.Kind.ANSWER_TIMED_OUT,
                        timedOut(stack, allowed, script != null),
                        script == null ? location(stack) : script));
            }
            thread.join();
            return reply.orThrow(cause -> {
                if (cause instanceof ShellAnswers.ShellFailure failure) {
                    return failure;
                }
                throw new Unsolved(thrown(cause));
            });
        } catch (InterruptedException e) {
            thread.interrupt();
            Thread.currentThread().interrupt();
            throw new IllegalStateException("The run was interrupted.", e);
        }
    }

    /** The allowance may grow while the answer runs. */
    private <T> Reply<T> await(FutureTask<T> task, Duration allowed) throws InterruptedException {
        long started = System.nanoTime();
        while (true) {
            Duration allowance = answerer.allowance();
            Reply<T> reply = Reply.within(allowed.plus(allowance).minusNanos(System.nanoTime() - started), task);
            if (!(reply instanceof Reply.Late<T>) || allowance.equals(answerer.allowance())) {
                return reply;
            }
        }
    }

    private static String timedOut(StackTraceElement[] stack, Duration allowed, boolean inBash) {
        String time = allowed.toSeconds() > 0 ? allowed.toSeconds() + " s" : allowed.toMillis() + " ms";
        Set<String> inLab = Stream.of(stack)
                .filter(frame -> frame.getClassName().equals(Workbench.class.getName()))
                .map(StackTraceElement::getMethodName)
                .collect(Collectors.toSet());
        String advice = "Look for a loop that never ends, or a wait for something that does not happen.";
        if (inBash) {
            advice += " A console consumer ends only with --max-messages or --timeout-ms.";
        } else if (inLab.contains("awaitReassignments")) {
            advice = "It was in lab.awaitReassignments(), and a move was not complete."
                    + " If the move is wanted, its throttle may be too low."
                    + " If not, stop it with kafka-reassign-partitions.sh --cancel.";
        } else if (inLab.contains("awaitInSync")) {
            advice = "It was in lab.awaitInSync(), and a replica was not in sync. Is a throttle too low,"
                    + " or its leader down?";
        }
        return "Your answer timed out: it was still running after " + time + ". " + advice;
    }

    /** Whether the last answer is still running, and so might yet touch its cluster. */
    public boolean stillRunning() {
        Thread thread = current;
        return thread != null && thread.isAlive();
    }

    /** While the JVM shuts down: the verdict, if an answer is the cause. */
    public Optional<Verdict> exitVerdict() {
        return Thread.getAllStackTraces().values().stream()
                .filter(stack ->
                        Stream.of(stack).anyMatch(frame -> frame.getClassName().equals("java.lang.Shutdown")))
                .flatMap(stack -> Stream.ofNullable(location(stack)))
                .findFirst()
                .map(location -> Verdict.wrong(
                        Verdict.Kind.ANSWER_EXITED,
                        "Your answer called System.exit, which ends the whole run. Use return.",
                        location));
    }

    /** The verdict for a method that the check needs and the student's file no longer has. */
    public Optional<Verdict> linkageVerdict(Throwable thrown) {
        Throwable root = Causes.root(thrown);
        if (!(root instanceof LinkageError)
                || !String.valueOf(root.getMessage()).replace('/', '.').contains(answersClass)) {
            return Optional.empty();
        }
        return Optional.of(
                missing(String.valueOf(root.getMessage()).replaceAll("(\\b[a-z]\\w*\\.)+(?=[A-Z])", ""), answersFile));
    }

    static Verdict missing(String method, String answersFile) {
        String reason = "Answers.java lacks a method that this task needs, or its signature was changed: " + method;
        return Verdict.wrong(Verdict.Kind.METHOD_MISSING, reason, answersFile);
    }

    private Verdict thrown(Throwable given) {
        Throwable thrown =
                given instanceof UndeclaredThrowableException checked ? checked.getUndeclaredThrowable() : given;
        // An answer can throw this too, and must not choose a verdict that it gains by.
        if (thrown instanceof Unsolved judged
                && Set.of(Outcome.WRONG, Outcome.TO_DO)
                        .contains(judged.verdict().outcome())) {
            return judged.verdict();
        }
        String location = Causes.of(thrown).stream()
                .flatMap(cause -> Stream.ofNullable(location(cause.getStackTrace())))
                .findFirst()
                .orElse(answersFile);
        if (Causes.root(thrown) instanceof ToDo) {
            return Verdict.toDo(location);
        }
        if (Causes.root(thrown) instanceof OutOfMemoryError) {
            return Verdict.outOfMemory(location);
        }
        KafkaLog.note(thrown);
        boolean wrapper = thrown instanceof ExecutionException || thrown instanceof ExceptionInInitializerError;
        Throwable shown = wrapper && thrown.getCause() != null ? thrown.getCause() : thrown;
        String message = shown.getMessage();
        String words = message == null
                ? "."
                : ": " + ConsoleText.withoutStackFrames(message).strip();
        String reason = "Your answer threw " + shown.getClass().getSimpleName() + words;
        return linkageVerdict(thrown).orElse(Verdict.wrong(Verdict.Kind.ANSWER_THREW, reason, location));
    }

    private @Nullable String location(StackTraceElement[] stack) {
        return Stream.of(stack)
                .filter(frame -> frame.getClassName().equals(answersClass)
                        || frame.getClassName().startsWith(answersClass + "$"))
                .findFirst()
                .map(frame -> answersFile + ":" + frame.getLineNumber())
                .orElse(null);
    }
}
