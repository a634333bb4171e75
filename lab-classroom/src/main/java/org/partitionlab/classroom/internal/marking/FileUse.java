package org.partitionlab.classroom.internal.marking;

import java.util.List;
import java.util.Optional;

/** What became of one file of the input, or of a whole folder or zip. It was used, or there is a reason. */
public record FileUse(String path, List<String> exercises, Optional<Reason> reason) {
    public String line() {
        return path + ": " + reason.map(Reason::words).orElseGet(() -> "used for " + String.join(", ", exercises));
    }
}
