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
            body { max-width: 62rem; margin: 2rem auto; padding: 0 1rem; font: 15px/1.5 system-ui, sans-serif;
              color: #1f2937; }
            table { border-collapse: collapse; }
            th, td { border: 1px solid #d1d5db; padding: .3rem .7rem; text-align: left; vertical-align: top; }
            td { white-space: pre-line; } td:last-child { overflow-wrap: anywhere; }
            h3 { font-size: 1rem; margin: 1.3rem 0 .2rem; }
            pre { margin: 0; padding: .5rem; background: #f9fafb; border: 1px solid #e5e7eb; white-space: pre-wrap;
              overflow-wrap: anywhere; }
            del, .bad { background: #fecaca; } ins, .good { background: #bbf7d0; } .changed { background: #fef3c7; }
            """;

    private Html() {}

    /** A whole page under this heading, which needs no other file. */
    public static String page(String title, DomContent... content) {
        return page(title, "", content);
    }

    /** The same, with rules of its own after the shared ones. They are the lab's, and never a user's text. */
    public static String page(String title, String ownStyle, DomContent... content) {
        return document(html(
                                head(
                                        meta().withCharset("utf-8"),
                                        meta().withName("viewport").withContent("width=device-width"),
                                        TagCreator.title(title),
                                        style(rawHtml(STYLE + ownStyle))),
                                body(h1(title)).with(content))
                        .withLang("en"))
                + "\n";
    }
}
