package org.partitionlab.layout.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.StringReader;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.partitionlab.layout.Broker;
import org.partitionlab.layout.Disk;
import org.partitionlab.layout.Layout;
import org.partitionlab.layout.Partition;
import org.partitionlab.layout.Surroundings;
import org.w3c.dom.NodeList;
import org.xml.sax.InputSource;

class DiagramTest {

    private static List<String> texts(Svg svg) throws Exception {
        NodeList texts = DocumentBuilderFactory.newDefaultNSInstance()
                .newDocumentBuilder()
                .parse(new InputSource(new StringReader(svg.xml())))
                .getElementsByTagNameNS("http://www.w3.org/2000/svg", "text");
        return IntStream.range(0, texts.getLength())
                .mapToObj(at -> texts.item(at).getTextContent())
                .toList();
    }

    @Test
    void aMoveIsDrawnWithItsLegendAndAnyNameStaysText() throws Exception {
        String topic = "<a href='x'>&\"%s]]>";
        List<Broker> brokers = List.of(new Broker(1, null, true), new Broker(2, null, true));
        Layout before = new Layout(brokers, List.of(Partition.of(topic, 0, List.of(1))));
        Layout after = new Layout(
                brokers.subList(1, 2),
                List.of(new Partition(topic, 0, 2, List.of(2, 3), List.of(2), List.of(), List.of())));

        List<Svg> sheets = Diagram.of(before, after).get(0);

        assertThat(texts(sheets.get(0)))
                .startsWith(topic + ": before", "broker 1")
                .contains("p0", "1 held, 1 led");
        assertThat(texts(sheets.get(1)))
                .contains("not in cluster", "p0!")
                .endsWith("leader", "new here", "gone from here", "not in sync");
    }

    @Test
    void brokersStandUnderTheirRacks() throws Exception {
        Layout layout = new Layout(
                List.of(new Broker(1, "west", true), new Broker(2, "east", true), new Broker(3, "west", true)),
                List.of(Partition.of("orders", 0, List.of(1, 2))));

        assertThat(texts(Diagram.of(null, layout).get(0).get(0)))
                .containsSubsequence("rack west", "rack east", "broker 1", "broker 3", "broker 2");
    }

    @Test
    void topicsThatShareDisksShareASheet() throws Exception {
        Layout layout = new Layout(
                List.of(new Broker(1, null, true)),
                List.of(Partition.of("audio", 0, List.of(1)), Partition.of("video", 0, List.of(1))),
                Surroundings.NONE.withDisks(List.of(
                        new Disk(
                                1,
                                "/d/a",
                                false,
                                true,
                                List.of(
                                        new Disk.Replica("audio", 0, 2000, false),
                                        new Disk.Replica("video", 0, 3000, false))),
                        new Disk(1, "/d/b", true, false, List.of()))));

        assertThat(Diagram.of(null, layout)).hasSize(1);
        assertThat(texts(Diagram.of(null, layout).get(0).get(0)))
                .containsSubsequence("a 5.0 kB", "audio-0: 2.0 kB", "video-0: 3.0 kB", "b (failed)");
    }

    @Test
    void equalOffsetsOfALogShareALine() throws Exception {
        var done = new LogSketch.Cell("done", LogSketch.Kind.RECORD);
        var skipped = new LogSketch.Cell("skipped", LogSketch.Kind.SKIPPED);
        LogSketch sketch = LogSketch.of(
                "orders",
                new TreeMap<>(
                        Map.of("p0", Map.of(0L, done, 1L, done, 2L, done), "p1", Map.of(0L, skipped, 1L, skipped))));

        assertThat(sketch.text()).isEqualTo("""
                orders
                offset   p0     p1
                0-1      done   skipped (never handled)
                2        done
                """);
        assertThat(texts(sketch.svg())).containsSubsequence("0-1", "done", "skipped", "2", "done", "never handled");
    }

    @Test
    void aRebalanceTellsWhatWasGivenUpInVain() {
        var member = GroupSketch.Member.of("one", Set.of(0, 1, 3), Set.of(0, 1, 2), Set.of(1, 2));

        assertThat(new GroupSketch("billing", List.of(member)).text()).contains("one   p0 p1! -p2 +p3\n");
    }
}
