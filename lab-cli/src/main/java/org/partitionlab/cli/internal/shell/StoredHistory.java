package org.partitionlab.cli.internal.shell;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.partitionlab.support.internal.UserText;

/** The commands that were typed on a data directory's cluster. */
final class StoredHistory {
    /** In the file {@code history}, a line is a time, a colon, and a command with escapes. */
    private static final Pattern TIME_OR_ESCAPE = Pattern.compile("(?m)^\\d+:|\\\\(.)");

    private StoredHistory() {}

    /** Bash's history file. A file {@code history}, which is in JLine's format, is first merged into it. */
    static Path in(Path dataDirectory) throws IOException {
        Path file = dataDirectory.resolve("bash-history");
        Path jline = dataDirectory.resolve("history");
        if (Files.isRegularFile(jline)) {
            String commands = TIME_OR_ESCAPE
                    .matcher(UserText.read(jline))
                    .replaceAll(found -> found.group(1) == null
                            ? ""
                            : Matcher.quoteReplacement(found.group(1).replaceAll("[nr]", "\n")));
            Files.writeString(file, commands + (Files.exists(file) ? UserText.read(file) : ""));
            Files.delete(jline);
        }
        return file;
    }
}
