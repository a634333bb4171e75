package org.partitionlab.classroom.internal.marking;

import java.util.List;
import java.util.Optional;

/** What became of one file of the input, or of a whole folder or zip. It was used, or there is a reason. */
public final class FileUse {
    private final String path;
    private final List<String> exercises;
    private final Optional<Reason> reason;

    private FileUse(String path, List<String> exercises, Optional<Reason> reason) {
        this.path = path;
        this.exercises = exercises;
        this.reason = reason;
    }

    static FileUse used(String path, List<String> exercises) {
        return new FileUse(path, exercises, Optional.empty());
    }

    static FileUse leftOut(String path, Reason reason) {
        return new FileUse(path, List.of(), Optional.of(reason));
    }

    String path() {
        return path;
    }

    List<String> exercises() {
        return exercises;
    }

    Optional<Reason> reason() {
        return reason;
    }

    public String line() {
        return path + ": " + reason.map(Reason::words).orElseGet(() -> "used for " + String.join(", ", exercises));
    }
}
