package org.partitionlab.rehearsal.internal.program;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.partitionlab.rehearsal.internal.run.Finding;
import org.partitionlab.support.internal.Phrases;

/**
 * How a user's program fared in a rehearsal.
 *
 * @param role {@code consumer} or {@code producer}
 * @param evidence how it showed its work
 * @param group its consumer group; null if it has none
 * @param stages in the order in which they were run
 * @param seconds its throughput and lag
 * @param marks when the records were given that it lost, doubled or put out of order
 * @param remarks what limits the result, in sentences
 */
public record ProgramReport(
        String command,
        String role,
        Promise promise,
        boolean ordered,
        Evidence evidence,
        @Nullable String group,
        List<StageResult> stages,
        List<Second> seconds,
        List<Mark> marks,
        List<String> remarks) {

    public static final String NO_FAULT = "no fault";
    static final String END_OF_INPUT = "end of input";

    public enum Evidence {
        PRINTED,
        OUTPUT_TOPIC,
        COMMITS
    }

    /** The records that it was given and got done in the second before {@code at}, and those that waited then. */
    public record Second(double at, int given, int done, int lag) {}

    /** So many of the records that were given in this second. */
    public record Mark(long at, Verdict what, int count) {}

    /** 0 if the promise held, 1 if it broke, and 2 if that could not be told. */
    public int exitStatus() {
        if (stages.stream().anyMatch(stage -> stage.verdict().isBroken())) {
            return 1;
        }
        return beyondCommits() || !named(Verdict.UNKNOWN::equals).isEmpty() ? 2 : 0;
    }

    /** Commits only ever go forward, so of doubles and of order they show nothing at all. */
    public boolean beyondCommits() {
        return evidence == Evidence.COMMITS && (ordered || promise.forbidsDoubles());
    }

    private List<String> named(Predicate<Verdict> which) {
        return stages.stream()
                .filter(stage -> which.test(stage.verdict()))
                .map(StageResult::name)
                .toList();
    }

    String promised() {
        return promise + (ordered ? ", in order by key" : "");
    }

    /** One or two sentences. */
    public String verdict() {
        if (exitStatus() == 1) {
            return "The promise (" + promised() + ") broke under: " + String.join(", ", named(Verdict::isBroken)) + ".";
        } else if (exitStatus() == 2) {
            return "It could not be told whether the promise (" + promised() + ") held"
                    + (beyondCommits()
                            ? ", since commits show neither doubles nor order."
                            : " under: " + String.join(", ", named(Verdict.UNKNOWN::equals)) + ".");
        }
        String all =
                "all " + Phrases.count(named(Verdict.SURVIVED::equals).size(), "stage", "stages") + " that were run.";
        return evidence == Evidence.COMMITS
                ? "It went on committing in " + all + " Whether it lost records cannot be seen from that."
                : "The promise (" + promised() + ") held in " + all;
    }

    /** One for each cause, in the order in which they were first seen. */
    public List<Finding> findings(Function<Cause, String> manual) {
        Map<Cause, List<Finding.Effect>> byCause = new LinkedHashMap<>();
        for (StageResult stage : stages) {
            stage.breaches()
                    .forEach(breach -> byCause.computeIfAbsent(breach.cause(), unused -> new ArrayList<>())
                            .add(new Finding.Effect(
                                    kindOf(breach.verdict()), stage.name(), breach.what(), stage.lastOutput())));
        }
        List<Finding> findings = new ArrayList<>();
        byCause.forEach((cause, effects) -> {
            Finding.Effect first = effects.get(0);
            List<Finding.Effect> also = effects.stream()
                    .skip(1)
                    .map(one -> new Finding.Effect(one.kind(), one.stage(), one.what(), ""))
                    .toList();
            findings.add(new Finding(
                    first.kind(),
                    Finding.Severity.BROKE,
                    first.stage(),
                    first.what(),
                    first.kafkaSaid(),
                    List.of(),
                    List.of(),
                    cause.advice(),
                    "",
                    manual.apply(cause),
                    also));
        });
        return findings;
    }

    private static Finding.Kind kindOf(Verdict broken) {
        return switch (broken) {
            case LOST -> Finding.Kind.PROGRAM_LOST;
            case DOUBLED -> Finding.Kind.PROGRAM_DOUBLED;
            case REORDERED -> Finding.Kind.PROGRAM_REORDERED;
            default -> Finding.Kind.PROGRAM_STUCK;
        };
    }
}
