package org.partitionlab.classroom.internal.setup;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.partitionlab.support.internal.UserText;

/** A student's copy lacks some pages and lessons, so a link to one of them becomes plain text. */
final class DeadLinks {
    /** Its groups are the file, without any anchor, and the link's text. */
    private static final Pattern LINK =
            Pattern.compile("\\b(?:xref|link):([^\\s:#\\[]*[./][^\\s:#\\[]*)(?:#[^\\s\\[]*)?\\[([^\\]]*)]");

    private DeadLinks() {}

    static void removeFrom(Path page) throws IOException {
        String text = UserText.read(page);
        String edited = LINK.matcher(text).replaceAll(link -> {
            String words = link.group(2).isEmpty() ? link.group(1) : link.group(2);
            return Matcher.quoteReplacement(Files.exists(page.resolveSibling(link.group(1))) ? link.group() : words);
        });
        if (!edited.equals(text)) {
            Files.writeString(page, edited);
        }
    }
}
