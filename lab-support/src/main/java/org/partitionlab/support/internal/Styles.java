package org.partitionlab.support.internal;

import java.io.IOException;
import java.io.UncheckedIOException;

/** The style sheets that the reports, the handouts and the live page share. */
public final class Styles {
    private Styles() {}

    /** {@code light.css} and {@code dark.css} have the colours, and {@code document.css} the type of a page of text. */
    public static String file(String name) {
        try {
            return Resources.text(Styles.class, name);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** For a page of text. It follows the system's choice of light or dark, and is light on paper. */
    public static String ofADocument() {
        return file("light.css") + "@media screen and (prefers-color-scheme: dark) {\n" + file("dark.css") + "}\n"
                + file("document.css");
    }
}
