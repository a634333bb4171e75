package org.partitionlab.handouts.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.partitionlab.course.internal.catalog.AdocText;
import org.partitionlab.course.internal.catalog.CourseUnit;
import org.partitionlab.course.internal.catalog.DrillFolder;
import org.partitionlab.course.internal.catalog.ExerciseFolder;
import org.partitionlab.course.internal.record.Entry;

/** What a handout prints, in a real bash with no cluster. {@link TypeAlongIT} has one. */
class PrintedCommandsTest {
    private static final Pattern IN_A_LESSON = Pattern.compile(
            "(?ms)^\\[source,shell]\n----\n(.*?)^----$|`\\+?((?:kafka-[\\w-]+\\.sh|\\./lab|mvn) [^`\n]*?)\\+?`");

    @TempDir
    Path folder;

    private String bash(String script, String... options) throws IOException, InterruptedException {
        Files.writeString(folder.resolve("typed.sh"), script);
        Process bash = new ProcessBuilder(Stream.of(List.of("bash"), List.of(options), List.of("typed.sh"))
                        .flatMap(List::stream)
                        .toList())
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        bash.getOutputStream().close();
        String output = new String(bash.getInputStream().readAllBytes(), UTF_8);
        assertThat(bash.waitFor()).as("%s%n%s", output, script).isZero();
        return output;
    }

    private static String typed(Entry entry) {
        return TypeAlongIT.toType(entry).orElseThrow() + "\n";
    }

    static Stream<CourseUnit> units() {
        return Stream.concat(ExerciseFolder.all(Samples.ROOT).stream(), DrillFolder.all(Samples.ROOT).stream());
    }

    @ParameterizedTest
    @MethodSource("units")
    void bashAcceptsEachCommandOfALesson(CourseUnit unit) throws Exception {
        List<String> commands = IN_A_LESSON
                .matcher(AdocText.read(unit.lessonFile()))
                .results()
                .map(found -> found.group(found.group(1) == null ? 2 : 1))
                .toList();

        assertThat(commands).hasSizeGreaterThanOrEqualTo(unit instanceof ExerciseFolder ? 2 : 0);
        for (String command : commands) {
            assertThat(bash(command, "-n")).as(command).isEmpty();
        }
    }

    @Test
    void aCommandThatIsContinuedOverLinesHasTheSameWords() throws Exception {
        List<String> words =
                List.of("--topic", "orders", "--bootstrap-server", "localhost:9092", "1:broker.rack=east", "'a  --b'");
        Random random = new Random(24);
        List<String> commands = Stream.generate(() -> random.ints(random.nextInt(16), 0, words.size())
                        .mapToObj(words::get)
                        .collect(joining(" ", random.nextBoolean() ? "new-cluster " : "tool ", "")))
                .limit(200)
                .toList();
        String functions = "tool() { printf '[%s]' \"$@\"; echo; }\nnew-cluster() { tool \"$@\"; }\n";

        String printed = commands.stream()
                .map(command -> typed(new Entry.Command(command, "", "", 0)))
                .collect(joining());

        assertThat(printed).contains(" \\\n");
        assertThat(bash(functions + printed)).isEqualTo(bash(functions + String.join("\n", commands)));
    }

    @Test
    void aNewClusterWithManySettingsIsContinuedOverLines() {
        String command = "new-cluster 4" + " 1:broker.rack=east".repeat(8);

        String wrapped = TranscriptAdoc.wrapped(command);

        assertThat(wrapped.lines()).allMatch(line -> line.length() <= 92);
        assertThat(wrapped.replaceAll(" \\\\\n +", " ")).isEqualTo(command);
    }

    @Test
    void aFileAndACommandsInputArriveAsTheyWere() throws Exception {
        String text = "$HOME `a` \\ 'b'\nEOF\n----\ninclude::x[]\n";

        assertThat(bash(typed(new Entry.File("a.txt", text, true))
                        + typed(new Entry.Command("cat a.txt -", text, "", 0))))
                .isEqualTo(text + text);
    }
}
