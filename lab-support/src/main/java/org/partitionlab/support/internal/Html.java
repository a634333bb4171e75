package org.partitionlab.support.internal;

import static j2html.TagCreator.body;
import static j2html.TagCreator.document;
import static j2html.TagCreator.h1;
import static j2html.TagCreator.head;
import static j2html.TagCreator.html;
import static j2html.TagCreator.meta;
import static j2html.TagCreator.rawHtml;
import static j2html.TagCreator.style;

import j2html.TagCreator;
import j2html.tags.DomContent;

/** What the lab's reports share. */
public final class Html {
    private static final String STYLE = """
            body { max-width: 62rem; }
            td { white-space: pre-line; } td:last-child { overflow-wrap: anywhere; }
            """;

    private Html() {}

    /** A whole page under this heading, which needs no other file. */
    public static String page(String title, DomContent... content) {
        return page(title, "", content);
    }

    /** What may be wider than the screen. It scrolls by itself, also by keyboard. */
    public static DomContent wide(String label, DomContent content) {
        return TagCreator.div(content)
                .withClass("wide")
                .attr("tabindex", 0)
                .attr("role", "group")
                .attr("aria-label", label);
    }

    /** The same, with rules of its own after the shared ones. They are the lab's, and never a user's text. */
    public static String page(String title, String ownStyle, DomContent... content) {
        return document(html(
                                head(
                                        meta().withCharset("utf-8"),
                                        meta().withName("viewport").withContent("width=device-width"),
                                        TagCreator.title(title),
                                        style(rawHtml(Styles.ofADocument() + STYLE + ownStyle))),
                                body(TagCreator.main(h1(title)).with(content)))
                        .withLang("en"))
                + "\n";
    }
}
