package org.partitionlab.classroom.internal.setup;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.partitionlab.course.internal.catalog.AdocText;
import org.partitionlab.support.internal.UserText;

/** A student's copy lacks some pages and lessons, so a link to one of them becomes plain text. */
final class DeadLinks {
    private DeadLinks() {}

    static void removeFrom(Path page) throws IOException {
        String text = UserText.read(page);
        String edited = AdocText.replaceLinks(text, link -> {
            String words = link.words().isEmpty() ? link.file() : link.words();
            return Files.exists(page.resolveSibling(link.file())) ? link.source() : words;
        });
        if (!edited.equals(text)) {
            Files.writeString(page, edited);
        }
    }
}
