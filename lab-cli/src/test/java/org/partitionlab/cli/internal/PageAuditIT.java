package org.partitionlab.cli.internal;

import static j2html.TagCreator.p;
import static j2html.TagCreator.table;
import static j2html.TagCreator.td;
import static j2html.TagCreator.tr;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.partitionlab.support.internal.Html;

class PageAuditIT {

    @Test
    void itFindsEachKindOfFlaw(@TempDir Path folder) throws Exception {
        Path page = Files.writeString(
                folder.resolve("flawed.html"),
                Html.page(
                        "Flawed",
                        p("tiny").withStyle("font-size: 10px"),
                        p("above").withStyle("margin-bottom: -2rem"),
                        p("below"),
                        p("hidden behind its edge").withStyle("width: 3rem; white-space: nowrap; overflow: hidden"),
                        table(tr(td("squeezed").withStyle("max-width: 2rem"))),
                        p("pale").withStyle("color: #ddd"),
                        p("wide").withStyle("width: 30rem")));

        assertThatThrownBy(() -> PageAudit.of(page))
                .hasMessageContainingAll(
                        "\"tiny\" has 10.0 px",
                        "\"above\" overlaps \"below\"",
                        "\"hidden behind its edge\" is cut off",
                        "\"squeezed\" is broken in the middle of a word",
                        "color-contrast",
                        "flawed-390-light: The page scrolls sideways");
    }
}
