package org.partitionlab.handouts.internal;

import static j2html.TagCreator.a;
import static j2html.TagCreator.each;
import static j2html.TagCreator.nav;
import static j2html.TagCreator.rawHtml;
import static j2html.TagCreator.script;
import static java.util.stream.Collectors.joining;

import j2html.tags.DomContent;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.partitionlab.course.internal.catalog.AdocText;
import org.partitionlab.support.internal.Adoc;
import org.partitionlab.support.internal.Resources;

/** Makes whole AsciiDoc documents of one edition's pages: each by itself, an index, and the course as a book. */
record Documents(HandoutOptions options, Edition edition, String kafkaVersion, List<Page> pages) {

    String single(Page page) {
        return header(page.title()) + "\n[.about]\n" + about(true) + "\n\n" + page.body();
    }

    /** The same as HTML, with links to its neighbours, and a button to copy each command. */
    String linked(Page page, String html) throws IOException {
        int at = pages.indexOf(page);
        String links = nav().with(link("Previous: ", at - 1), a("Index").withHref("index.html"), link("Next: ", at + 1))
                .render();
        String copy =
                script(rawHtml(Resources.text(Documents.class, "copy.js"))).render();
        return html.replace("<div id=\"header\">", links + "\n<div id=\"header\">")
                .replace("</body>", links + copy + "\n</body>");
    }

    private DomContent link(String direction, int to) {
        return to < 0 || to == pages.size()
                ? each()
                : a(direction + AdocText.plain(pages.get(to).title()))
                        .withHref(pages.get(to).name() + ".html");
    }

    String index(boolean withPdf) {
        StringBuilder adoc =
                new StringBuilder(header(Adoc.title(options.title())) + "\n[.about]\n" + about(false) + "\n\n");
        adoc.append(withPdf ? "link:course.pdf[The whole course as one PDF]\n\n" : "");
        adoc.append("[cols=\"5,2,2\"]\n|===\n|Handout |Time needed |Also as\n\n");
        for (Page page : pages) {
            // These would end the cell or the link, or make its words an attribute.
            String title =
                    page.title().replace("|", "&#124;").replace("]", "&#93;").replace("=", "&#61;");
            adoc.append("|link:" + page.name() + ".html[" + title + "] |" + page.duration() + " |")
                    .append(withPdf ? "link:" + page.name() + ".pdf[PDF], " : "")
                    .append("link:" + page.name() + ".adoc[AsciiDoc]\n");
        }
        return adoc + "|===\n";
    }

    String book() {
        StringBuilder adoc = new StringBuilder(header(Adoc.title(options.title())));
        adoc.append(
                ":doctype: book\n:toc:\n:toclevels: 1\n:chapter-signifier:\n:revdate: pass:[" + about(false) + "]\n\n");
        for (Page page : pages) {
            adoc.append(":leveloffset: 1\n\n[#page-" + page.name() + "]\n= " + page.title() + "\n\n")
                    .append(page.body().replaceAll("xref:([\\w-]+)\\.adoc\\[", "xref:page-$1["));
        }
        return adoc.toString();
    }

    private String header(String title) {
        return "= " + title + "\n:pdf-page-size: " + options.paper()
                + "\n:tabsize:"
                + " 4\n:nofooter:\nifdef::backend-pdf[:!nofooter:]\n:reproducible:\n:show-link-uri:\n:lab-footer: "
                + edition.label() + ", Kafka " + kafkaVersion + "\n";
    }

    private String about(boolean withTitle) {
        return Stream.of(
                        withTitle ? options.title() : "",
                        options.instructor(),
                        edition.label(),
                        "Output from real runs on Apache Kafka " + kafkaVersion)
                .filter(part -> !part.isBlank())
                .map(Adoc::text)
                .collect(joining(" · "));
    }
}
