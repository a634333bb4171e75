package org.partitionlab.handouts.internal;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.regex.Pattern;
import org.asciidoctor.Asciidoctor;
import org.asciidoctor.Attributes;
import org.asciidoctor.Options;
import org.jspecify.annotations.Nullable;
import org.partitionlab.support.internal.LabException;

/** Asks the PDF's own font library which letters it could not draw. It would draw empty boxes, and say nothing. */
record Fonts(Asciidoctor asciidoctor, @Nullable Path extra) {
    /** The letters of this text that no font has. {@code missing-letters.rb} does the asking. */
    String missingFrom(String text) {
        String codes = text.codePoints()
                .filter(code -> code > 0x7f)
                .distinct()
                .mapToObj(Integer::toString)
                .collect(joining(" "));
        Attributes question = Attributes.builder()
                .attribute("codes", codes)
                .attribute("extra-font", extra == null ? "" : extra.toString())
                .build();
        String missing = asciidoctor.convert(
                "",
                Options.builder()
                        .backend("missing-letters")
                        .attributes(question)
                        .build());
        if (missing.equals("unreadable")) {
            throw new LabException(
                    "--pdf-font needs a single TrueType font, a .ttf file. This one cannot be read as that.");
        }
        return Pattern.compile(" ")
                .splitAsStream(missing)
                .filter(code -> !code.isEmpty())
                .map(code -> Character.toString(Integer.parseInt(code)))
                .collect(joining());
    }
}
