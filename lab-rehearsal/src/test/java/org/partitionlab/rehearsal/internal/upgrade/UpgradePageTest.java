package org.partitionlab.rehearsal.internal.upgrade;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.partitionlab.rehearsal.internal.run.Finding;

class UpgradePageTest {
    private static UpgradeReport report(String text, List<Finding> findings, List<UpgradeReport.Use> input) {
        return new UpgradeReport(
                2,
                text,
                text,
                text,
                0,
                0,
                List.of(text),
                findings,
                List.of(new IgnoredKey(text, text, text)),
                List.of(new UpgradeReport.ChangedDefault(text, text, text, text)),
                text,
                new UpgradeReport.Records(text, 1, 0, 0),
                null,
                input,
                List.of(text));
    }

    private static UpgradeReport everywhere(String text) {
        List<String> names = List.of(text);
        Finding.Effect effect = new Finding.Effect(Finding.Kind.SETTING_REFUSED, text, text, text);
        return report(
                text,
                List.of(new Finding(
                        Finding.Kind.NODE_HALTED,
                        Finding.Severity.BROKE,
                        text,
                        text,
                        text,
                        names,
                        names,
                        text,
                        text,
                        text,
                        List.of(effect))),
                List.of(
                        new UpgradeReport.Use(Part.TOPICS, false, text, names),
                        new UpgradeReport.Use(Part.BROKERS, true, text, names),
                        new UpgradeReport.Use(Part.BROKERS, true, "", names)));
    }

    @Test
    void aHostileTopicSettingOrMessageStaysText() {
        String hostile = new UpgradePage(everywhere("</td></pre><script>alert(\"&\")</script>"), true).html();

        assertThat(hostile)
                .doesNotContain("<script")
                .isEqualTo(new UpgradePage(everywhere("HARMLESS"), true)
                        .html()
                        .replace(
                                "HARMLESS",
                                "&lt;/td&gt;&lt;/pre&gt;&lt;script&gt;alert(&quot;&amp;&quot;)&lt;/script&gt;"));
    }

    @Test
    void theFileHasTheKindOfEachFindingAndEffect(@TempDir Path folder) throws Exception {
        everywhere("x").write(folder);

        assertThat(folder.resolve("upgrade.json"))
                .content()
                .contains("\"kind\" : \"NODE_HALTED\"", "\"kind\" : \"SETTING_REFUSED\"");
        assertThat(UpgradeReport.JSON.read(folder.resolve("upgrade.json"))).isEqualTo(everywhere("x"));
    }

    @Test
    void theTerminalShowsAHundredTopicsAndThePageAllOfThem(@TempDir Path folder) throws Exception {
        List<String> topics =
                IntStream.range(0, 150).mapToObj(number -> "t" + number).toList();
        UpgradeReport report =
                report("x", List.of(), List.of(new UpgradeReport.Use(Part.TOPICS, false, "Why", topics)));

        report.write(folder);

        assertThat(report.text()).contains("t99,", "150)").doesNotContain("t100", "Stages");
        assertThat(folder.resolve("upgrade.html")).content().contains("t149", "Stages");
    }

    @Test
    void nothingBrokeSaysWhatItRanWithoutAndNamesAllOfIt() {
        List<String> keys =
                IntStream.range(0, 150).mapToObj(number -> "key." + number).toList();

        String text = report(
                        "x",
                        List.of(),
                        List.of(
                                new UpgradeReport.Use(Part.BROKERS, false, "Why", keys),
                                new UpgradeReport.Use(Part.TOPICS, false, "Why", List.of("orders"))))
                .text();

        assertThat(text).contains(keys).contains("orders", "ran without 1 of your topics and 150 of your keys");
    }
}
