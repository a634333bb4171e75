package org.partitionlab.layout.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.StringReader;
import java.util.List;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.partitionlab.layout.Broker;
import org.partitionlab.layout.Layout;
import org.partitionlab.layout.Partition;
import org.w3c.dom.NodeList;
import org.xml.sax.InputSource;

class DiagramTest {
    @Test
    void aMoveIsDrawnWithItsLegendAndAnyNameStaysText() throws Exception {
        String topic = "<a href='x'>&\"%s]]>";
        List<Broker> brokers = List.of(new Broker(1, null, true), new Broker(2, null, true));
        Layout before = new Layout(brokers, List.of(Partition.of(topic, 0, List.of(1))));
        Layout after = new Layout(
                brokers.subList(1, 2),
                List.of(new Partition(topic, 0, 2, List.of(2, 3), List.of(2), List.of(), List.of())));

        NodeList texts = DocumentBuilderFactory.newDefaultNSInstance()
                .newDocumentBuilder()
                .parse(new InputSource(new StringReader(new Diagram(topic, before, after).svg())))
                .getElementsByTagNameNS("http://www.w3.org/2000/svg", "text");

        assertThat(IntStream.range(0, texts.getLength())
                        .mapToObj(at -> texts.item(at).getTextContent()))
                .startsWith(topic, "before", "after", "broker 1", "p0", "1 held, 1 led")
                .contains("not in cluster")
                .endsWith("leader", "new here", "gone", "!", "not in sync");
    }
}
