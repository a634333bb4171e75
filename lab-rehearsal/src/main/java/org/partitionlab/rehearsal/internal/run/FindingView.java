package org.partitionlab.rehearsal.internal.run;

import static j2html.TagCreator.a;
import static j2html.TagCreator.each;
import static j2html.TagCreator.h3;
import static j2html.TagCreator.iff;
import static j2html.TagCreator.p;
import static j2html.TagCreator.pre;
import static j2html.TagCreator.table;
import static j2html.TagCreator.td;
import static j2html.TagCreator.th;
import static j2html.TagCreator.tr;
import static java.util.stream.Collectors.joining;

import j2html.tags.DomContent;
import java.util.LinkedHashMap;
import java.util.Map;
import org.partitionlab.support.internal.ConsoleText;

/** A finding for people, as text and as HTML. {@code topics} is its list of topics, as long as the page wants it. */
public record FindingView(Finding finding, String topics) {

    private static final int LABEL_WIDTH = 16;

    public String text() {
        StringBuilder text = new StringBuilder("\n" + hanging(finding.severity().name(), finding.what(), 8));
        details().forEach((label, value) -> text.append(hanging("  " + label, value, LABEL_WIDTH)));
        // It is not wrapped, so that it can be pasted.
        text.append(ConsoleText.indent(finding.command(), LABEL_WIDTH));
        return text + (finding.reading().isEmpty() ? "" : hanging("  Read", finding.reading(), LABEL_WIDTH));
    }

    public DomContent html() {
        return each(
                h3(finding.severity() + ": " + finding.what()),
                table(each(details(), (label, value) -> tr(th(label), td(value)))),
                iff(!finding.command().isEmpty(), pre(finding.command())),
                iff(!finding.reading().isEmpty(), p(a("Read why this happens").withHref(finding.reading()))));
    }

    private static String hanging(String label, String value, int indent) {
        return label + ConsoleText.wrap(value, indent).substring(label.length());
    }

    private Map<String, String> details() {
        Map<String, String> details = new LinkedHashMap<>();
        boolean ofProgram = finding.kind().isOfProgram();
        details.put("Stage", finding.stage());
        details.put(ofProgram ? "It printed" : "Kafka said", finding.kafkaSaid());
        details.put("Topics", topics);
        details.put("Keys", String.join(", ", finding.keys()));
        details.put(
                "Also",
                finding.also().stream()
                        .map(effect -> effect.stage() + ": " + effect.what()
                                + (effect.kafkaSaid().isEmpty() ? "" : " (" + effect.kafkaSaid() + ")"))
                        .collect(joining("\n")));
        details.put(ofProgram ? "Cause" : "Beforehand", finding.advice());
        details.values().removeIf(String::isBlank);
        return details;
    }
}
