package org.partitionlab.handouts.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.partitionlab.course.internal.catalog.CourseFolder;
import org.partitionlab.course.internal.catalog.ExerciseFolder;
import org.partitionlab.course.internal.console.VerdictText;
import org.partitionlab.course.internal.record.Entry;
import org.partitionlab.course.internal.record.Section;
import org.partitionlab.course.internal.record.Verdict;
import org.partitionlab.runner.internal.Job;
import org.partitionlab.runner.internal.JobResult;
import org.partitionlab.runner.internal.Runner;
import org.partitionlab.runner.internal.SourceCompiler;
import org.partitionlab.runner.internal.byhand.Place;
import org.partitionlab.runner.internal.byhand.TrySession;
import org.partitionlab.support.internal.JavaCommand;

/** Types each handout's commands into {@code ./lab try --walkthrough}, and compares with what the handout shows. */
class TypeAlongIT {
    private static final CourseFolder COURSE =
            new CourseFolder(Path.of("").toAbsolutePath().getParent());
    private static final Pattern TO_TYPE = Pattern.compile("(?ms)^\\[\\.command[^]]*]\n----\n(.*?)\n----$");
    private static final Pattern MARK = Pattern.compile("\n@@ (\\d+)\n");

    /** Between them, these have each kind of thing that a reader types. */
    private static final List<String> IN_CI = List.of("04-shrink", "14-racks");

    private static final Map<String, List<Entry>> WALKTHROUGHS = new HashMap<>();

    private static SourceCompiler compiler;
    private static Runner runner;

    /** What a reader types, and should then see. No output is given where Kafka chooses at random. */
    private record Step(String typed, int status, Optional<String> output) {}

    /** The JVM in which the reader's bash runs. */
    public static void main(String[] args) throws Exception {
        PrintWriter console = new PrintWriter(System.out, true, UTF_8);
        try (TrySession session = new TrySession(
                Place.walkthrough(COURSE.exercise(args[0])),
                List.of(),
                (title, control) -> {},
                VerdictText.PLAIN,
                false)) {
            session.run(console, console);
        }
        System.exit(0);
    }

    @BeforeAll
    static void startRunner() throws IOException {
        compiler = new SourceCompiler();
        runner = new Runner(compiler, JavaCommand.ownClassPath());
    }

    @AfterAll
    static void stopRunner() throws IOException {
        runner.close();
        compiler.close();
    }

    static Stream<String> exercises() {
        return COURSE.exercises().stream()
                .map(ExerciseFolder::name)
                .filter(name -> Pattern.compile(System.getProperty("exercise", ""))
                        .matcher(name)
                        .find());
    }

    /** What the handout prints for the reader to type. */
    static Optional<String> toType(Entry entry) {
        return TO_TYPE.matcher(TranscriptAdoc.of(entry))
                .results()
                .findFirst()
                .map(block -> block.group(1).stripIndent());
    }

    private static List<Step> stepsOf(List<Entry> transcript) {
        List<Step> steps = new ArrayList<>();
        boolean varies = false;
        for (Entry entry : transcript) {
            varies = entry instanceof Entry.Varies || (varies && !(entry instanceof Entry.EndVaries));
            String typed = toType(entry).orElse(null);
            if (typed != null) {
                steps.add(
                        entry instanceof Entry.Command command
                                ? new Step(
                                        typed,
                                        command.exitStatus(),
                                        varies ? Optional.empty() : Optional.of(command.output()))
                                : new Step(typed, 0, Optional.of("")));
            } else if (entry instanceof Entry.Picture picture
                    && !varies
                    && !picture.after().topics().isEmpty()) {
                steps.add(new Step(
                        "layout " + String.join(" ", picture.after().topics()),
                        0,
                        Optional.of(picture.after().grid())));
            }
        }
        return steps;
    }

    /** Less what is new in every run, what the shell leaves out of an error, and what a tool only logs. */
    private static List<String> comparable(String output) {
        return output.replaceAll("(localhost|127\\.0\\.0\\.1):\\d+", "ADDRESS")
                .replaceAll("(TopicId: |Cluster ID: |CreateTime: ?|LogAppendTime: ?)\\S+", "$1")
                .replaceAll("<id>|\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}", "ID")
                .replaceAll("/tmp/kafka|/[^\\s\"]*partition-lab-cluster-\\w+", "FOLDER")
                // The consumer logs the end of its --timeout-ms as an error, and the shell explains that.
                .replaceAll(
                        "(?m)^(org\\.apache\\.kafka\\.common\\.errors\\.TimeoutException|lab: That"
                                + " TimeoutException .*)$",
                        "")
                .replaceAll("(?s)Option( \\(\\* = required\\))? +Description.*", "")
                .lines()
                .filter(line -> !line.contains("(KIP-848) is production-ready"))
                .map(line -> line.strip().replaceAll("\\s+", " "))
                .filter(line -> !line.matches(
                        "|\\[stack trace left out]|\\[[^]]+] (WARN|ERROR) .*|lab: .*lists the options\\."))
                .toList();
    }

    @Test
    void eachKindOfStepGivesWhatTheHandoutShows(@TempDir Path folder) throws Exception {
        List<Step> steps = new ArrayList<>();
        for (String name : IN_CI) {
            steps.addAll(typeAlong(name, Files.createDirectory(folder.resolve(name))));
        }

        assertThat(steps)
                .anyMatch(step -> step.status() != 0)
                .anyMatch(step -> step.output().isEmpty());
        assertThat(steps.stream().map(Step::typed).collect(joining("\n", "\n", "")))
                .contains("\ncat > ", "\nlayout ", " < ", "\nbroker ", "\nnew-cluster ", " \\\n", " |")
                .containsPattern("producer\\.sh[^|<]* <<'EOF'");
    }

    @ParameterizedTest
    @MethodSource("exercises")
    @Tag("exhaustive")
    void typingAHandoutGivesWhatItShows(String name, @TempDir Path folder) throws Exception {
        typeAlong(name, folder);
    }

    @Test
    void theSummaryCanBePastedWhole(@TempDir Path folder) throws Exception {
        assertThat(paste("15-unclean-election", folder)).contains("Offset:7\tnewest");
    }

    @ParameterizedTest
    @MethodSource("exercises")
    @Tag("exhaustive")
    void eachSummaryCanBePastedWhole(String name, @TempDir Path folder) throws Exception {
        paste(name, folder);
    }

    /** Returns what it printed. No command may fail. */
    private static String paste(String name, Path folder) throws Exception {
        Matcher summary = TO_TYPE.matcher(TranscriptAdoc.script(walkthroughOf(name, folder)));
        assertThat(summary.find()).isTrue();
        String output = typeIn(
                name,
                "exec 2>&1\ntrap 'echo \"@@ failed: $BASH_COMMAND\"' ERR\n"
                        + summary.group(1).stripIndent() + "\necho '@@ the end'\n",
                folder);
        assertThat(output).doesNotContain("@@ failed").contains("@@ the end");
        return output;
    }

    private static List<Entry> walkthroughOf(String name, Path folder) throws Exception {
        if (WALKTHROUGHS.containsKey(name)) {
            return WALKTHROUGHS.get(name);
        }
        ExerciseFolder exercise = COURSE.exercise(name);
        JobResult result = runner.run(Job.whole(exercise, exercise.solution(), folder)
                .only(Section.WALKTHROUGH)
                .pinned());
        Section walkthrough = ((JobResult.Ran) result).run().sections().get(0);
        assertThat(walkthrough.verdict()).isEqualTo(Verdict.DONE);
        WALKTHROUGHS.put(name, walkthrough.transcript());
        return walkthrough.transcript();
    }

    private static List<Step> typeAlong(String name, Path folder) throws Exception {
        List<Step> steps = stepsOf(walkthroughOf(name, folder));
        String mark = "\nprintf '\\n@@ %s\\n' $?\n";
        String output =
                typeIn(name, steps.stream().map(Step::typed).collect(joining(mark, "exec 2>&1" + mark, mark)), folder);

        List<MatchResult> marks = MARK.matcher(output).results().toList();
        assertThat(marks).as(output).hasSize(steps.size() + 1);
        SoftAssertions.assertSoftly(softly -> IntStream.range(0, steps.size()).forEach(at -> {
            Step step = steps.get(at);
            String printed =
                    output.substring(marks.get(at).end(), marks.get(at + 1).start());
            softly.assertThat(marks.get(at + 1).group(1))
                    .as("%s%n%s", step.typed(), printed)
                    .isEqualTo("" + step.status());
            step.output()
                    .ifPresent(shown -> softly.assertThat(comparable(printed))
                            .as(step.typed())
                            .isEqualTo(comparable(shown)));
        }));
        return steps;
    }

    private static String typeIn(String name, String typed, Path folder) throws Exception {
        Path script = Files.writeString(folder.resolve("typed.sh"), typed);
        Path log = folder.resolve("typed.txt");
        List<String> command = JavaCommand.with(JavaCommand.ownClassPath());
        command.addAll(List.of(TypeAlongIT.class.getName(), name));
        Process reader = new ProcessBuilder(command)
                .redirectInput(script.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        try {
            assertThat(reader.waitFor(5, TimeUnit.MINUTES))
                    .as(Files.readString(log))
                    .isTrue();
        } finally {
            reader.destroy();
        }
        return Files.readString(log);
    }
}
