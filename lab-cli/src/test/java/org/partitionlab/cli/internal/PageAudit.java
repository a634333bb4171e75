package org.partitionlab.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.partitionlab.support.internal.Resources;

/** Looks at a page on a phone, beside a terminal and on a laptop, in light and dark. It leaves a screenshot of each. */
final class PageAudit {
    private static final Map<Integer, Integer> SCREENS = new TreeMap<>(Map.of(390, 844, 640, 900, 1280, 720));
    private static final String AXE = """
            return axe.run({resultTypes: ['violations']}).then(result => result.violations
                .filter(one => ['serious', 'critical'].includes(one.impact))
                .map(one => one.id + ': ' + one.nodes[0].html.slice(0, 200) + ' ' + one.nodes[0].failureSummary));
            """;

    private PageAudit() {}

    /** With all that is folded opened. */
    static void of(Path file) throws Exception {
        try (Browser browser = new Browser()) {
            browser.open(file.toUri().toString());
            browser.run("document.querySelectorAll('details').forEach(folded => folded.open = true)");
            of(browser, file.getFileName().toString().replace(".html", ""));
        }
    }

    /** It leaves the page light, and 1280 px wide. */
    static void of(Browser browser, String name) throws Exception {
        browser.run(Resources.text(PageAudit.class, "/axe.min.js"));
        String script = Resources.text(PageAudit.class, "flaws.js").replace("export ", "") + "return flaws();";
        List<String> flaws = new ArrayList<>();
        for (Map.Entry<Integer, Integer> screen : SCREENS.entrySet()) {
            browser.resize(screen.getKey(), screen.getValue());
            Set<String> papers = new HashSet<>();
            for (String scheme : List.of("dark", "light")) {
                String view = name + "-" + screen.getKey() + "-" + scheme;
                browser.prefer("prefers-color-scheme", scheme);
                browser.screenshot(view);
                papers.add(browser.run("return getComputedStyle(document.body).backgroundColor")
                        .asText());
                browser.run(AXE).forEach(violation -> flaws.add(view + ": " + violation.asText()));
                JsonNode seen = browser.run(script);
                assertThat(seen.get("lines").asInt()).as(view).isGreaterThan(3);
                seen.get("found").forEach(flaw -> flaws.add(view + ": " + flaw.asText()));
            }
            assertThat(papers).as("The light and the dark paper").hasSize(2);
        }
        assertThat(flaws).isEmpty();
    }
}
