package org.partitionlab.runner.internal.byhand;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.partitionlab.course.internal.answers.Person;
import org.partitionlab.course.internal.commands.CourseCommands;
import org.partitionlab.course.internal.console.VerdictText;
import org.partitionlab.course.internal.progress.ProgressFile;
import org.partitionlab.course.internal.record.Outcome;
import org.partitionlab.course.internal.record.Verdict;
import org.partitionlab.runner.internal.SourceCompiler;
import org.partitionlab.runner.internal.TestLauncher;
import org.partitionlab.shell.internal.Call;
import org.partitionlab.shell.internal.ClusterControl;
import org.partitionlab.shell.internal.FaultCommands;
import org.partitionlab.shell.internal.Shell;
import org.partitionlab.shell.internal.ShellCommand;
import org.partitionlab.shell.internal.Words;
import org.partitionlab.support.internal.ConsoleText;
import org.partitionlab.support.internal.LabException;
import org.partitionlab.support.internal.OnExit;
import org.partitionlab.support.internal.UserText;

/** One bash, in which a person goes from task to task. Each task is the same JUnit test that Maven runs. */
public final class TrySession implements AutoCloseable {
    private final SourceCompiler compiler = new SourceCompiler();
    private final VerdictText style;
    private final boolean interactive;
    private final BiConsumer<String, Supplier<ClusterControl>> viewer;
    private final Shell shell;
    private final OnExit onExit;
    private volatile Place place;
    private volatile @Nullable HandAttempt attempt;

    /**
     * {@code more} are further commands. The {@code viewer} is told the task's title and its cluster at each
     * hand-over, and when a task is left.
     */
    public TrySession(
            Place first,
            List<ShellCommand> more,
            BiConsumer<String, Supplier<ClusterControl>> viewer,
            VerdictText style,
            boolean interactive)
            throws IOException {
        this.viewer = viewer;
        place = first;
        this.style = style;
        this.interactive = interactive;
        List<ShellCommand> commands = new ArrayList<>(commands(first.isDrill()));
        commands.addAll(first.isDrill() ? FaultCommands.FOR_REPAIRS : FaultCommands.ALL);
        commands.addAll(more);
        commands.addAll(CourseCommands.ALL);
        shell = new Shell(null, () -> attempt().control(), commands, Shell.Use.PERSON);
        onExit = new OnExit(this::leave);
    }

    /** In the order of {@code help}. */
    private List<ShellCommand> commands(boolean drill) {
        var study = new StudyCommands(() -> place, () -> attempt().turn().isPresent(), compiler, style);
        var check = new ShellCommand(
                "check", "Have your work checked. That ends the attempt, or this step of it.", this::check);
        var again =
                new ShellCommand("again", "Set the task up anew. Your files stay.", call -> enter(place, call::print));
        var hint = new ShellCommand("hint", "Show the next hint.", study::hint);
        var list = new ShellCommand("list", "Show your progress.", study::list);
        if (drill) {
            var next = new ShellCommand(
                    "next [DRILL]", "Go to the next drill that is not DONE, or to this one.", this::next);
            var task = new ShellCommand("task", "Show the symptom again.", this::task);
            return List.of(task, check, hint, again, next, list, CourseCommands.APPS);
        }
        return List.of(
                new ShellCommand("task", "Show the task again. task --call shows its call in answers.sh.", this::task),
                check,
                new ShellCommand("answer VALUE", "Answer the task's question.", this::answer),
                hint,
                again,
                new ShellCommand(
                        "next [EXERCISE [TASK]]", "Go to the next task that is not DONE, or to this one.", this::next),
                list,
                new ShellCommand("lesson", "Show what the exercise teaches.", study::lesson),
                new ShellCommand(
                        "walkthrough",
                        "Watch the exercise's walkthrough. It has a cluster of its own.",
                        study::walkthrough));
    }

    public Shell shell() {
        return shell;
    }

    /** Returns the exit status: for piped input, 0 only if the task is DONE. */
    public int run(PrintWriter out, PrintWriter err) throws IOException, InterruptedException {
        Consumer<String> console = text -> out.append(text).flush();
        if (interactive) {
            shell.keepHistoryIn(Files.createDirectories(place.exercise().root().resolve(".lab"))
                    .resolve("bash-history"));
            err.println("This is bash. "
                    + (place.isDrill() ? "" : "The commands lesson and walkthrough show what the exercise teaches.\n")
                    + "Type help for the other commands, and exit to leave."
                    + "\nYour files last until then. To join from a second terminal, run "
                    + shell.joinCommand());
        }
        enter(place, console);
        int status = interactive ? shell.attach() : shell.attach(UserText.lines(System.in));
        return interactive ? 0 : place.isWalkthrough() ? status : endOfInput(console);
    }

    private synchronized int endOfInput(Consumer<String> console) throws IOException {
        if (attempt().turn().filter(turn -> turn.form() == null).isPresent()) {
            reply(List.of(), console);
        }
        if (attempt().turn().isPresent()) {
            console.accept(style.line(Outcome.TO_DO, place.number(), place.title())
                    + ConsoleText.wrap("The input ended before the task did.", 15));
        }
        return attempt().verdict().map(Verdict::outcome).equals(Optional.of(Outcome.DONE)) ? 0 : 1;
    }

    private synchronized int enter(Place next, Consumer<String> console) throws IOException {
        leave();
        place = next;
        tellViewer();
        shell.setPrompt(next.prompt());
        console.accept(TryText.heading(next));
        HandAttempt fresh = new HandAttempt(shell.folder());
        attempt = fresh;
        AtomicBoolean shown = new AtomicBoolean();
        fresh.start(
                () -> TestLauncher.runByHand(next.config(fresh), next.number(), compiler),
                console.andThen(text -> shown.set(true)));
        fresh.requireUnbroken(next.prompt() + " could not be set up.");
        if (!shown.get()) {
            showOverview(console);
        }
        return showState(console);
    }

    private synchronized int task(Call call) {
        if (call.arguments().equals(List.of("--call"))) {
            attempt().turn().ifPresent(turn -> call.print(Words.quoted(turn.call()) + "\n"));
            return attempt().turn().isPresent() ? 0 : 1;
        }
        call.print(TryText.heading(place));
        showOverview(call::print);
        showState(call::print);
        return 0;
    }

    private synchronized int check(Call call) throws IOException {
        if (attempt().verdict().isPresent()) {
            call.print("  This attempt is over, and its verdict stands. Type again for a new one.\n");
            return showState(call::print);
        }
        Person.Turn turn = openTurn();
        if (turn.form() != null) {
            throw new LabException("this step wants a value. " + TryText.howToAnswer(turn));
        }
        return reply(List.of(), call::print);
    }

    private synchronized int answer(Call call) throws IOException {
        Person.Turn turn = openTurn();
        if (turn.form() == null) {
            throw new LabException("this step wants no value. Do what it says, and then type check.");
        }
        if (call.arguments().isEmpty()) {
            throw new LabException("write your answer on the same line. It is " + turn.form() + ".");
        }
        turn.validate().accept(call.arguments());
        return reply(call.arguments(), call::print);
    }

    private synchronized int next(Call call) throws IOException {
        if (!interactive) {
            throw new LabException("next needs a keyboard. With piped input, only one task or drill runs.");
        }
        Place next = call.arguments().isEmpty()
                ? place.next().orElseThrow(() -> new LabException("all the others are DONE. Type exit to leave."))
                : place.named(call.arguments());
        if (attempt().turn().isPresent() && !place.isDrill()) {
            call.print("\nYou leave " + place.prompt() + " unfinished. To start it anew, type: " + place.comeBack()
                    + "\n");
        }
        if (!next.isDrill() && !next.exercise().equals(place.exercise())) {
            call.print("\nA new exercise begins. Type lesson, and then walkthrough, to learn it first.\n");
        }
        return enter(next, call::print);
    }

    private Person.Turn openTurn() {
        String whyNone = place.isWalkthrough()
                ? "a walkthrough is not checked. Type next to go on to the tasks."
                : "this attempt is over. Type again for a new one.";
        return attempt().turn().orElseThrow(() -> new LabException(whyNone));
    }

    private int reply(List<String> words, Consumer<String> console) throws IOException {
        console.accept("\n");
        attempt().reply(words, console);
        attempt().requireUnbroken("the check broke.");
        int status = showState(console);
        Optional<Outcome> outcome = attempt().verdict().map(Verdict::outcome);
        if (outcome.isPresent() && outcome.get() != Outcome.LAB_FAULT) {
            ProgressFile.update(place.exercise(), progress -> progress.withByHand(place.number(), outcome.get()));
        }
        return status;
    }

    private void showOverview(Consumer<String> console) {
        Optional<ClusterControl> control =
                attempt().turn().filter(Person.Turn::hasCluster).map(Person.Turn::control);
        control.ifPresent(own -> console.accept(TryText.overview(own.cluster().layout())));
    }

    /** Returns 1 for a verdict other than DONE. */
    private int showState(Consumer<String> console) {
        tellViewer();
        HandAttempt present = attempt();
        present.turn().ifPresent(turn -> console.accept(TryText.turn(place, turn, present.turnNumber())));
        Optional<Verdict> verdict = present.verdict();
        verdict.ifPresent(
                given -> console.accept(TryText.verdict(place, given, present.debrief(), style, interactive)));
        return verdict.filter(given -> given.outcome() != Outcome.DONE).isPresent() ? 1 : 0;
    }

    private void tellViewer() {
        viewer.accept(place.headline(), () -> attempt().control());
    }

    private HandAttempt attempt() {
        HandAttempt present = attempt;
        if (present == null) {
            throw new LabException("the task is being set up. Wait for that.");
        }
        return present;
    }

    private void leave() throws IOException {
        HandAttempt present = attempt;
        if (present != null) {
            shell.endTools();
            present.leave();
        }
    }

    @Override
    public void close() throws IOException {
        try (compiler;
                shell) {
            onExit.cancel();
            leave();
        }
    }
}
