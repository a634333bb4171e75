package org.partitionlab.course.internal.record;

import static java.util.stream.Collectors.joining;

import java.util.Optional;
import java.util.stream.Stream;

/** A task that is TO DO or WRONG. It has no stack trace: the verdict says all that the student needs. */
public final class Unsolved extends AssertionError {
    private static final long serialVersionUID = 1L;

    private final transient Verdict verdict;

    public Unsolved(Verdict verdict) {
        super(message(verdict));
        this.verdict = verdict;
        setStackTrace(new StackTraceElement[0]);
    }

    public static Unsolved wrong(String reason) {
        return new Unsolved(Verdict.wrong(Verdict.Kind.REQUIREMENT_NOT_MET, reason, null));
    }

    /** Makes the task WRONG if a rule has found a breach. */
    public static void requireNone(Optional<String> breach) {
        if (breach.isPresent()) {
            throw wrong(breach.get());
        }
    }

    public Verdict verdict() {
        return verdict;
    }

    public static String message(Verdict verdict) {
        return Stream.of(verdict.outcome().label() + ":", verdict.reason().replace('\n', ' '), verdict.location())
                .filter(part -> part != null && !part.isEmpty())
                .collect(joining(" "));
    }
}
