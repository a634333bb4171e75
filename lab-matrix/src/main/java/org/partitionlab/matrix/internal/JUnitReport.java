package org.partitionlab.matrix.internal;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** The report for a CI server: a suite for each release, and a case for each exercise. Drift is a failure. */
final class JUnitReport {
    private JUnitReport() {}

    static void write(MatrixReport report, Path file) throws IOException {
        try (Writer out = Files.newBufferedWriter(file)) {
            XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(out);
            xml.writeStartDocument("UTF-8", "1.0");
            xml.writeStartElement("testsuites");
            for (ReleaseRun run : report.releases()) {
                suite(xml, report, run);
            }
            xml.writeEndDocument();
            xml.close();
        } catch (XMLStreamException e) {
            throw new IOException("Cannot write " + file, e);
        }
    }

    private static void suite(XMLStreamWriter xml, MatrixReport report, ReleaseRun run) throws XMLStreamException {
        String name = "Kafka " + run.version();
        int errors = run.problem() == null ? 0 : 1;
        long failures = run.scenarios().stream()
                .filter(scenario -> !failure(report, run, scenario).isEmpty())
                .count();
        xml.writeStartElement("testsuite");
        xml.writeAttribute("name", name);
        xml.writeAttribute("tests", Integer.toString(run.scenarios().size() + errors));
        xml.writeAttribute("failures", Long.toString(failures));
        xml.writeAttribute("errors", Integer.toString(errors));
        for (Scenario scenario : run.scenarios()) {
            testCase(xml, name, scenario.exercise(), scenario.seconds(), "failure", failure(report, run, scenario));
        }
        if (run.problem() != null) {
            testCase(xml, name, "could not run", 0, "error", run.problem());
        }
        xml.writeStartElement("system-out");
        xml.writeCharacters(MatrixReport.LIMITS);
        xml.writeEndElement();
        xml.writeEndElement();
    }

    private static String failure(MatrixReport report, ReleaseRun run, Scenario scenario) {
        return Stream.concat(
                        Stream.ofNullable(scenario.failure()),
                        MatrixReport.at(report.drift(), run, scenario.exercise()).stream()
                                .map(change -> "Drift in " + change.observation() + "\n" + change.diff()))
                .collect(joining("\n"));
    }

    private static void testCase(
            XMLStreamWriter xml, String suite, String name, double seconds, String kind, String problem)
            throws XMLStreamException {
        xml.writeStartElement("testcase");
        xml.writeAttribute("classname", suite);
        xml.writeAttribute("name", name);
        xml.writeAttribute("time", Double.toString(seconds));
        if (!problem.isEmpty()) {
            String legal = problem.replaceAll("[\\p{Cntrl}&&[^\\n\\t]]", "?");
            xml.writeStartElement(kind);
            xml.writeAttribute("message", legal.lines().findFirst().orElse(""));
            xml.writeCharacters(legal);
            xml.writeEndElement();
        }
        xml.writeEndElement();
    }
}
