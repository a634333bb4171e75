package org.partitionlab.rehearsal.internal.survive;

import static java.util.stream.Collectors.joining;

import java.io.StringWriter;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import org.partitionlab.rehearsal.internal.program.ProgramReport;
import org.partitionlab.rehearsal.internal.program.StageResult;
import org.partitionlab.rehearsal.internal.program.Verdict;

/** The stages as test cases, in the XML that CI servers read. What could not be told is an error, and never a pass. */
final class JUnitXml {

    private JUnitXml() {}

    static String of(ProgramReport report) {
        StringWriter text = new StringWriter();
        try {
            XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text);
            xml.writeStartDocument("UTF-8", "1.0");
            xml.writeStartElement("testsuite");
            xml.writeAttribute("name", "lab survive");
            xml.writeAttribute("tests", Integer.toString(report.stages().size()));
            for (Map.Entry<String, String> count :
                    new TreeMap<>(Map.of("failures", "failure", "errors", "error", "skipped", "skipped")).entrySet()) {
                xml.writeAttribute(
                        count.getKey(),
                        Long.toString(report.stages().stream()
                                .filter(stage -> elementOf(stage, report).equals(count.getValue()))
                                .count()));
            }
            for (StageResult stage : report.stages()) {
                xml.writeCharacters("\n  ");
                write(stage, report, xml);
            }
            xml.writeEndDocument();
            xml.close();
        } catch (XMLStreamException e) {
            throw new IllegalStateException(e);
        }
        return text + "\n";
    }

    private static String elementOf(StageResult stage, ProgramReport report) {
        return switch (stage.verdict()) {
            case SURVIVED -> report.beyondCommits() ? "error" : "system-out";
            case SKIPPED -> "skipped";
            case UNKNOWN -> "error";
            default -> "failure";
        };
    }

    private static void write(StageResult stage, ProgramReport report, XMLStreamWriter xml) throws XMLStreamException {
        xml.writeStartElement("testcase");
        xml.writeAttribute("classname", "survive." + report.role());
        xml.writeAttribute("name", stage.name());
        xml.writeAttribute("time", String.format(Locale.ROOT, "%.1f", stage.ended() - stage.began()));
        String element = elementOf(stage, report);
        xml.writeStartElement(element);
        if (!element.equals("system-out")) {
            xml.writeAttribute("message", stage.verdict() == Verdict.SURVIVED ? report.verdict() : stage.summary());
        }
        xml.writeCharacters(Stream.concat(
                        Stream.of(stage.proof()),
                        stage.breaches().stream()
                                .map(breach ->
                                        breach.what() + "\n" + breach.cause().advice()))
                .collect(joining("\n"))
                .strip());
        xml.writeEndElement();
        xml.writeEndElement();
    }
}
