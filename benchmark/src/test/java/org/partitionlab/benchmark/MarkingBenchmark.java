package org.partitionlab.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the sandbox costs, and what marking again saves. It runs {@code ./lab grade}, and needs Linux. */
class MarkingBenchmark {
    private static final Path ROOT = Path.of("").toAbsolutePath().getParent();
    private static final Pattern PEAK = Pattern.compile("VmHWM:\\s*(\\d+)");

    @TempDir
    Path folder;

    /** {@code megabytes} is the peak resident size of the JVM that lasts for the whole class. */
    private record Run(double seconds, long megabytes, List<String> rows) {}

    private Run grade(String input, String... options) throws Exception {
        List<String> command =
                new ArrayList<>(List.of(ROOT.resolve("lab").toString(), "grade", input, "--feedback=pages"));
        command.addAll(List.of(options));
        Path marks = folder.resolve("marks.csv");
        long started = System.nanoTime();
        Process lab = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectOutput(marks.toFile())
                .redirectError(folder.resolve("progress.txt").toFile())
                .start();
        long peak = 0;
        while (!lab.waitFor(50, TimeUnit.MILLISECONDS)) {
            peak = Math.max(peak, peakOf(lab));
        }
        assertThat(lab.exitValue())
                .as(Files.readString(folder.resolve("progress.txt")))
                .isZero();
        return new Run((System.nanoTime() - started) / 1e9, peak / 1024, Files.readAllLines(marks));
    }

    private static long peakOf(Process process) {
        try {
            var found = PEAK.matcher(Files.readString(Path.of("/proc/" + process.pid() + "/status")));
            return found.find() ? Long.parseLong(found.group(1)) : 0;
        } catch (IOException ended) {
            return 0;
        }
    }

    private static List<Path> solutions(String name) throws IOException {
        try (Stream<Path> files = Files.walk(ROOT.resolve("solutions"))) {
            return files.filter(file -> file.endsWith(name)).sorted().toList();
        }
    }

    private void handIn(String student, String file, String text) throws IOException {
        Path own = folder.resolve(student).resolve(file);
        Files.createDirectories(own.getParent());
        Files.writeString(own, text);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Answers.java", "answers.sh"})
    void theSandboxOnEverySolution(String file) throws Exception {
        for (Path solution : solutions(file)) {
            handIn("class/kim", ROOT.resolve("solutions").relativize(solution).toString(), Files.readString(solution));
        }
        new ProcessBuilder(ROOT.resolve("lab").toString(), "--version").start().waitFor();

        Run outside = grade("class", "--no-sandbox");
        Run inside = grade("class");

        assertThat(inside.rows).isEqualTo(outside.rows).last().asString().matches("kim(,1)+,\\d+,");
        System.out.printf(
                "%s: %.0f s in the sandbox, %.0f s without: %.2f%n%s%n",
                file, inside.seconds, outside.seconds, inside.seconds / outside.seconds, inside.rows.get(1));
    }

    /** Each student has one task wrong, so each has a reason and commands to keep. */
    @Test
    void aClassOfThirtyWithOneLateSubmissionAndThenOfThreeHundred() throws Exception {
        String java = Files.readString(solutions("Answers.java").get(2)).replace("--partitions 7", "--partitions 8");
        for (int student = 1; student <= 29; student++) {
            handIn("class/student" + (1000 + student), "Answers.java", java + "// " + student);
        }
        Run first = grade("class", "--exercise=3");
        handIn("class/student1030", "Answers.java", java + "// late");

        Run again = grade("class", "--exercise=3");

        assertThat(again.rows)
                .hasSize(31)
                .containsAll(first.rows)
                .last()
                .asString()
                .contains(",0,1,1,2,");
        System.out.printf(
                "First %.0f s, again %.1f s: %.3f%n", first.seconds, again.seconds, again.seconds / first.seconds);

        // To run 270 more would take half an hour. They get the last one's work and its kept results, but for one.
        Path runs = ROOT.resolve("target/grade");
        for (int student = 31; student <= 300; student++) {
            String name = "student" + (1000 + student);
            handIn("class/" + name, "Answers.java", java + (student < 300 ? "// late" : ""));
            for (String task : List.of("03-alter-1", "03-alter-2", "03-alter-3")) {
                Path kept = Files.createDirectories(runs.resolve(name).resolve(task))
                        .resolve("mark.json");
                Files.write(
                        kept,
                        Files.readAllBytes(
                                runs.resolve("student1030").resolve(task).resolve("mark.json")));
            }
        }
        Run large = grade("class", "--exercise=3");

        assertThat(large.rows).hasSize(301);
        System.out.printf(
                "Peak: %d MB at first, %d MB with 30, %d MB with 300%n",
                first.megabytes, again.megabytes, large.megabytes);
    }
}
