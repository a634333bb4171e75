package org.partitionlab.handouts.internal;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.partitionlab.course.internal.catalog.Lesson;
import org.partitionlab.support.internal.Adoc;
import org.partitionlab.support.internal.Html;
import org.partitionlab.support.internal.Resources;

/** Makes whole AsciiDoc documents of one edition's pages: each by itself, an index, and the course as a book. */
record Documents(HandoutOptions options, Edition edition, String kafkaVersion, List<Page> pages) {

    String single(Page page) {
        return header(page.title()) + "\n[.about]\n" + about(true) + "\n\n" + page.body();
    }

    /** The same as HTML, with links to its neighbours, and a button to copy each command. */
    String linked(Page page, String html) throws IOException {
        int at = pages.indexOf(page);
        String links =
                "<nav>" + (at > 0 ? link("Previous: ", pages.get(at - 1)) : "") + "<a href=\"index.html\">Index</a>"
                        + (at + 1 < pages.size() ? link("Next: ", pages.get(at + 1)) : "") + "</nav>\n";
        return html.replace("<div id=\"header\">", links + "<div id=\"header\">")
                .replace(
                        "</body>",
                        links + "<script>\n" + Resources.text(Documents.class, "copy.js") + "</script>\n</body>");
    }

    private static String link(String direction, Page page) {
        return "<a href=\"" + page.name() + ".html\">" + direction + Html.escape(Lesson.plain(page.title())) + "</a>";
    }

    String index(boolean withPdf) {
        StringBuilder adoc =
                new StringBuilder(header(Adoc.title(options.title())) + "\n[.about]\n" + about(false) + "\n\n");
        adoc.append(withPdf ? "link:course.pdf[The whole course as one PDF]\n\n" : "");
        adoc.append("[cols=\"5,2,2\"]\n|===\n|Handout |Time needed |Also as\n\n");
        for (Page page : pages) {
            adoc.append("|link:" + page.name() + ".html["
                            + page.title()
                                    .replace("|", "&#124;")
                                    .replace("]", "&#93;")
                                    .replace("=", "&#61;") + "] |" + page.duration() + " |")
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
