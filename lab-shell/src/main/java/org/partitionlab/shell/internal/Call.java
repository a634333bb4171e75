package org.partitionlab.shell.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.partitionlab.cluster.CommandResult;
import org.partitionlab.cluster.internal.terminal.Streams;

/**
 * One command that was typed in bash, and is carried out here.
 *
 * <p>Its launcher obeys these replies: {@code out} and {@code err} print, {@code read} puts the next piece of standard
 * input in a file, {@code word} and {@code exec} turn the launcher into another program, {@code pass} turns it into
 * the user's program that it hides, and {@code exit} ends it. The launcher says {@code read} when it has, and
 * {@code cancel} on Ctrl-C.
 */
public final class Call {
    private final Wire wire;
    private final Path folder;
    private final Path scratch;
    private final Supplier<ClusterControl> control;
    private final Semaphore inputRead = new Semaphore(0);
    private final CountDownLatch gone = new CountDownLatch(1);
    private final Object cancelling = new Object();
    private List<String> words;
    private InputStream piece = InputStream.nullInputStream();
    private @Nullable Thread interruptible;
    private volatile boolean cancelled;

    Call(Wire wire, List<String> words, Path folder, Path scratch, Supplier<ClusterControl> control) {
        this.control = control;
        this.wire = wire;
        this.words = List.copyOf(words);
        this.folder = folder;
        this.scratch = scratch;
    }

    /** The line that tells a person of a failure. */
    static String complaint(Exception problem) {
        return "lab: "
                + (problem instanceof IOException || problem.getMessage() == null ? problem : problem.getMessage())
                + "\n";
    }

    /** The cluster that the shell is on at this moment. */
    public ClusterControl control() {
        return control.get();
    }

    public String name() {
        return words.get(0);
    }

    /** The name, and then the arguments. */
    public List<String> words() {
        return words;
    }

    public List<String> arguments() {
        return words.subList(1, words.size());
    }

    /** What its file names are relative to. */
    public Path folder() {
        return folder;
    }

    public void print(String text) {
        send("out", text.getBytes(UTF_8));
    }

    public void printError(String text) {
        send("err", text.getBytes(UTF_8));
    }

    /** Prints a line of the lab's own to standard error. */
    void note(String text) {
        printError("lab: " + text + "\n");
    }

    /** Prints a result, and returns its exit status. */
    int show(CommandResult result) {
        if (!cancelled) {
            // Errors come at the place in the output where the tool printed them.
            int at = result.stderr().isEmpty() ? -1 : result.output().indexOf(result.stderr());
            int before = at < 0
                    ? result.stdout().length()
                    : Math.min(at, result.stdout().length());
            print(result.stdout().substring(0, before));
            printError(result.stderr());
            print(result.stdout().substring(before));
        }
        return result.exitStatus();
    }

    /** Standard input is taken from bash only as far as it is read here. */
    public Streams streams() {
        return new Streams(
                Streams.from(this::input),
                Streams.to(bytes -> send("out", bytes)),
                Streams.to(bytes -> send("err", bytes)));
    }

    /** Ctrl-C interrupts this work and no other, since an interrupt would ruin a broker that is starting. */
    public <T> T interruptibly(Supplier<T> work) {
        synchronized (cancelling) {
            interruptible = Thread.currentThread();
            if (cancelled) {
                interruptible.interrupt();
            }
        }
        try {
            return work.get();
        } finally {
            synchronized (cancelling) {
                interruptible = null;
                Thread.interrupted();
            }
        }
    }

    /** Goes on as a call with other words. */
    Call become(List<String> others) {
        words = List.copyOf(others);
        return this;
    }

    boolean cancelled() {
        return cancelled;
    }

    void exec(List<String> command) {
        command.forEach(word -> send("word", word.getBytes(UTF_8)));
        send("exec", new byte[0]);
    }

    void pass() {
        send("pass", new byte[0]);
    }

    void exit(int status) {
        send("exit", Integer.toString(status).getBytes(UTF_8));
    }

    /** Hears the launcher until it has gone. */
    void listen() {
        try {
            while (true) {
                if (wire.receive().equals("read")) {
                    inputRead.release();
                } else {
                    cancel();
                }
            }
        } catch (IOException ended) {
            cancel();
            gone.countDown();
        }
    }

    void awaitGone() throws InterruptedException {
        gone.await();
    }

    void hangUp() throws IOException {
        wire.close();
    }

    void cancel() {
        synchronized (cancelling) {
            cancelled = true;
            if (interruptible != null) {
                interruptible.interrupt();
            }
        }
        inputRead.release();
    }

    private void send(String kind, byte[] value) {
        try {
            wire.send(kind, value);
        } catch (IOException launcherGone) {
            cancel();
        }
    }

    /** What is left of the last piece of standard input, or else the next. */
    private InputStream input() throws IOException {
        if (piece.available() == 0 && !cancelled) {
            Path file = Files.createTempFile(scratch, "input", "");
            send("read", file.toString().getBytes(UTF_8));
            inputRead.acquireUninterruptibly();
            piece = new ByteArrayInputStream(cancelled ? new byte[0] : Files.readAllBytes(file));
            Files.delete(file);
        }
        return piece;
    }
}
