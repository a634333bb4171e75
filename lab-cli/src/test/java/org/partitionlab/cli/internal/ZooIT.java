package org.partitionlab.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.partitionlab.rehearsal.internal.program.ProgramReport;
import org.partitionlab.rehearsal.internal.program.StageResult;
import org.partitionlab.rehearsal.internal.program.Verdict;
import org.partitionlab.rehearsal.internal.survive.SurviveReport;

/**
 * {@code survive}, from the package, on the {@link Zoo}. For the exhaustive tests, {@code -Danimals} is a pattern of
 * names, {@code -Dseeds} and {@code -DfirstSeed} choose the seeds, and {@code -DatOnce} says how many run side by side.
 */
class ZooIT {

    @TempDir
    static Path folder;

    private record Case(Zoo.Animal animal, int seed, String faults) {}

    @TestFactory
    Stream<DynamicTest> aFewOfEachKind() {
        Stream<DynamicTest> runs = run(
                List.of(
                        new Case(Zoo.named("kcat"), 1, ""),
                        new Case(Zoo.named("java-open-transaction"), 1, "kill-app,lost-reply"),
                        new Case(Zoo.named("java-commits-first"), 1, "kill-app"),
                        new Case(Zoo.named("java-acks-1"), 1, "isolate-leader"),
                        new Case(Zoo.named("python-not-idempotent"), 1, "lost-reply"),
                        new Case(Zoo.named("kafkajs-latest"), 1, "grow")),
                3);
        Path page = Path.of("target/zoo-runs/java-acks-1-1/survive.html").toAbsolutePath();
        return Stream.concat(
                runs, Stream.of(DynamicTest.dynamicTest("a report in a browser", () -> PageAudit.of(page))));
    }

    @TestFactory
    @Tag("exhaustive")
    Stream<DynamicTest> eachWrongOneIsCaughtByItsFault() {
        return run(cases(Zoo.WRONG, 10), Integer.getInteger("atOnce", 3));
    }

    /** Several at once on two cores are the busy machine. */
    @TestFactory
    @Tag("exhaustive")
    Stream<DynamicTest> eachRightOnePassesAllFaults() {
        return run(cases(Zoo.RIGHT, 20), Integer.getInteger("atOnce", 3));
    }

    private static List<Case> cases(List<Zoo.Animal> animals, int seeds) {
        int first = Integer.getInteger("firstSeed", 1);
        return IntStream.range(first, first + Integer.getInteger("seeds", seeds))
                .boxed()
                .flatMap(seed -> animals.stream()
                        .filter(animal -> animal.name().matches(System.getProperty("animals", ".*")))
                        .map(animal -> new Case(
                                animal,
                                seed,
                                animal.fault() == null || animal.fault().equals(ProgramReport.NO_FAULT)
                                        ? ""
                                        : animal.fault())))
                .toList();
    }

    private static Stream<DynamicTest> run(List<Case> cases, int atOnce) {
        ExecutorService threads = Executors.newFixedThreadPool(atOnce);
        List<DynamicTest> tests = new ArrayList<>();
        for (Case one : cases) {
            Future<?> result = threads.submit(() -> check(one));
            tests.add(DynamicTest.dynamicTest(one.animal + ", seed " + one.seed, result::get));
        }
        threads.shutdown();
        return tests.stream();
    }

    private static boolean check(Case one) throws Exception {
        Zoo.Animal animal = one.animal;
        Zoo.prepare(animal);
        Path output = Path.of("target/zoo-runs", animal + "-" + one.seed).toAbsolutePath();
        List<Object> arguments = new ArrayList<>(List.of("survive", "--seed", one.seed, "--out", output));
        arguments.addAll(animal.arguments());
        arguments.addAll(one.faults.isEmpty() ? List.of() : List.of("--faults", one.faults));
        String text;
        try (var run = Installed.in(folder).lab(folder, arguments.toArray())) {
            assertThat(run.process().waitFor(20, TimeUnit.MINUTES))
                    .as(run.output())
                    .isTrue();
            text = Files.readString(
                    Files.copy(run.log(), output.resolve("console.txt"), StandardCopyOption.REPLACE_EXISTING));
            run.endsWith(animal.fault() == null ? 0 : 1);
        }
        List<StageResult> stages = SurviveReport.JSON
                .read(output.resolve("survive.json"))
                .program()
                .stages();
        if (animal.fault() == null) {
            assertThat(stages).as(text).allMatch(stage -> stage.verdict() == Verdict.SURVIVED);
        } else {
            assertThat(stages.stream()
                            .filter(stage -> stage.verdict().isBroken())
                            .flatMap(stage -> stage.breaches().stream()
                                    .map(breach -> List.of(stage.name(), breach.verdict(), breach.cause()))))
                    .as(text)
                    .containsExactly(List.of(animal.fault(), animal.verdict(), animal.cause()));
        }
        return true;
    }
}
