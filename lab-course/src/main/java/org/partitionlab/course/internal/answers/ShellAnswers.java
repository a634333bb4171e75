package org.partitionlab.course.internal.answers;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.partitionlab.cluster.CommandResult;
import org.partitionlab.course.internal.commands.CourseCommands;
import org.partitionlab.course.internal.record.Unsolved;
import org.partitionlab.course.internal.record.Verdict;
import org.partitionlab.shell.internal.ClusterControl;
import org.partitionlab.shell.internal.Shell;
import org.partitionlab.shell.internal.ShellCommand;
import org.partitionlab.shell.internal.SyntaxAdvice;
import org.partitionlab.support.internal.Causes;
import org.partitionlab.support.internal.LabException;
import org.partitionlab.support.internal.UserText;

/** Runs the functions of an {@code answers.sh} for one task: each call in a new bash, all in one working folder. */
public final class ShellAnswers implements Answerer {
    /** A prediction may be asked hundreds of times, and starting bash is not the answer's time. */
    private static final Duration PER_CALL = Duration.ofMillis(250);

    private static final long LARGEST = 1 << 20;
    private static final String CALL = """
            todo() { echo "${BASH_LINENO[0]}" >"$LAB_SHELL/todo"; exit 0; }
            _lab_call=("$@")
            set --
            . "$LAB_SHELL/answers.sh"
            declare -F "${_lab_call[0]}" >/dev/null || { : >"$LAB_SHELL/todo"; exit 0; }
            "${_lab_call[@]}"
            """;
    private static final ClusterControl NO_CLUSTER =
            ClusterControl.none("this function is given no cluster. Work its result out from its arguments.");

    /** Under Maven there is no planner, and a file must get the same verdict everywhere. */
    private static final List<ShellCommand> COMMANDS = Stream.concat(
                    CourseCommands.ALL.stream(),
                    Stream.of("show", "plan", "lint", "apply")
                            .map(name -> ShellCommand.onCluster(name, "", (arguments, control, folder) -> {
                                throw new LabException("the planner is not there in answers.sh. Use"
                                        + " kafka-reassign-partitions.sh, or do the task by hand with ./lab try.");
                            })))
            .toList();

    private final Answerer java;
    private final Path file;
    private final String shownAs;
    private final Function<Path, List<String>> around;
    private final AtomicInteger calls = new AtomicInteger();
    private @Nullable Shell shell;
    private volatile ClusterControl control = NO_CLUSTER;
    private volatile boolean running;

    /**
     * A function is called only where the method of {@code java} is missing, or still to do. {@code around} confines
     * its bash.
     */
    public ShellAnswers(Answerer java, Path file, String shownAs, Function<Path, List<String>> around) {
        this.around = around;
        this.java = java;
        this.file = file;
        this.shownAs = shownAs;
    }

    @Override
    public @Nullable Object answer(AnswerCall call) throws Throwable {
        try {
            return java.answer(call);
        } catch (Exception | ToDo | Unsolved thrown) {
            boolean missing =
                    thrown instanceof Unsolved unsolved && unsolved.verdict().causedBy(Verdict.Kind.METHOD_MISSING);
            if (!missing && !(Causes.root(thrown) instanceof ToDo)) {
                throw thrown;
            }
            try {
                return inBash(call, thrown);
            } catch (IOException | UncheckedIOException | LabException e) {
                throw new ShellFailure(e);
            }
        }
    }

    /** Bash could not be used, which says nothing about the answer. */
    static final class ShellFailure extends RuntimeException {
        private static final long serialVersionUID = 1L;

        ShellFailure(Exception cause) {
            super(cause.getMessage(), cause);
        }
    }

    /** Throws {@code unanswered} if there is no such function. */
    private @Nullable Object inBash(AnswerCall call, Throwable unanswered) throws Throwable {
        calls.incrementAndGet();
        Shell bash = shell();
        Optional<LabControl> lab = call.bench().map(Workbench::control);
        if (lab.isPresent()) {
            lab.get().copyFilesTo(bash.folder());
        }
        List<String> words =
                Stream.concat(Stream.of("answers.sh"), call.words().stream()).toList();
        CommandResult result;
        control = lab.isPresent() ? lab.get() : NO_CLUSTER;
        running = true;
        try {
            result = bash.run(CALL, words, false);
        } finally {
            running = false;
            control = NO_CLUSTER;
        }
        Path todo = bash.home().resolve("todo");
        if (Files.exists(todo)) {
            String line = Files.readString(todo).strip();
            throw line.isEmpty() ? unanswered : new Unsolved(Verdict.toDo(shownAs + ":" + line));
        }
        List<String> printed = result.stdout().lines().toList();
        List<String> errors = own(inOwnWords(result.stderr(), bash).lines().toList(), lab);
        int asides = call.isAction() ? printed.size() : call.takesOneLine() ? Math.max(0, printed.size() - 1) : 0;
        Stream.concat(own(printed.subList(0, asides), lab).stream(), errors.stream())
                .forEach(line -> System.out.println("    " + line));
        Optional<String> lastError =
                errors.stream().filter(line -> !line.isBlank()).reduce((one, later) -> later);
        // The lab's advice follows the error that it explains.
        lab.ifPresent(used -> errors.stream()
                .filter(line -> !line.isBlank() && !line.startsWith("lab: "))
                .reduce((one, later) -> later)
                .filter(line -> line.matches("(bash|\\Q" + shownAs + "\\E): .*"))
                .ifPresent(used::bashSaid));
        try {
            if (!call.isAction() && result.stdout().length() >= Shell.MOST_OUTPUT / 2) {
                throw new LabException("It is far too long.");
            }
            return call.resultOf(printed);
        } catch (LabException e) {
            throw wrong("The function " + call.name() + " gives its result by printing it, as with echo. "
                    + e.getMessage()
                    + lastError.map(line -> "\nIts last error was: " + line).orElse(""));
        }
    }

    @Override
    public Duration allowance() {
        return PER_CALL.multipliedBy(calls.get());
    }

    @Override
    public @Nullable String runningScript() {
        return running ? shownAs : null;
    }

    /** The lines that the transcript does not already show as a command's output. */
    private static List<String> own(List<String> lines, Optional<LabControl> lab) {
        return lines.stream()
                .filter(line -> lab.isEmpty() || !lab.get().printed(line))
                .toList();
    }

    private String inOwnWords(String errors, Shell bash) {
        return errors.replace(bash.home().resolve("answers.sh").toString(), shownAs);
    }

    private synchronized Shell shell() throws IOException, InterruptedException {
        if (shell == null) {
            if (Files.size(file) > LARGEST) {
                throw wrong("answers.sh is larger than 1 MB.");
            }
            String text = text();
            shell = new Shell(null, () -> control, COMMANDS, Shell.Use.PERSON);
            shell.startWithin(around.apply(shell.home()));
            Files.writeString(shell.home().resolve("answers.sh"), text);
            CommandResult syntax = shell.run("\"$BASH\" -n \"$LAB_SHELL/answers.sh\"", List.of(), true);
            if (!syntax.succeeded()) {
                throw wrong("Bash cannot read your file. "
                        + inOwnWords(syntax.output(), shell).strip()
                        + SyntaxAdvice.of(syntax.output()).map("\n"::concat).orElse(""));
            }
        }
        return shell;
    }

    private String text() {
        byte[] bytes = UserText.bytes(file);
        try {
            return UserText.of(bytes, "answers.sh");
        } catch (LabException notText) {
            throw wrong(String.valueOf(notText.getMessage()));
        }
    }

    private Unsolved wrong(String reason) {
        return new Unsolved(Verdict.wrong(Verdict.Kind.ANSWER_THREW, reason, shownAs));
    }

    @Override
    public synchronized void close() throws IOException {
        if (shell != null) {
            shell.close();
        }
    }
}
