package org.partitionlab.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.partitionlab.course.internal.catalog.ExerciseFolder;

/** A handout of a real run, in a browser. */
class HandoutPageIT {

    private static void copy(Path part, Path course) throws IOException {
        try (Stream<Path> files = Files.walk(part)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                Path copy = course.resolve(Path.of("..").relativize(file));
                Files.createDirectories(copy.getParent());
                Files.copy(file, copy);
            }
        }
    }

    /** {@code -Dexercise} chooses other ones, with commas between them. */
    @Test
    void itsDiagramsAreStackedOnAPhoneAndAllOfItCanBeRead(@TempDir Path folder) throws Exception {
        copy(Path.of("../docs"), folder);
        for (String number : System.getProperty("exercise", "14").split(",")) {
            String name = ExerciseFolder.named(Path.of(".."), number).name();
            copy(Path.of("../exercises", name), folder);
            copy(Path.of("../solutions", name), folder);
            Ran.in(folder, "handouts", number, "--no-pdf").succeeded();
            Path page = folder.resolve("target/handouts/student/" + name + ".html");
            PageAudit.of(page);
            try (Browser browser = new Browser()) {
                browser.open(page.toUri().toString());
                String sideBySide = """
                        return [...document.querySelectorAll('.diagram p')].filter(row => row.children.length === 2)
                            .map(row => row.children[0].offsetTop === row.children[1].offsetTop)""";
                browser.resize(390, 844);
                assertThat(browser.run(sideBySide)).noneMatch(JsonNode::asBoolean);
                browser.resize(1280, 720);
                assertThat(browser.run(sideBySide)).allMatch(JsonNode::asBoolean);
                assertThat(browser.run("return [...document.querySelectorAll('code.whole:has(+"
                                + " .copy)')].map(code => code.textContent)"))
                        .isNotEmpty()
                        .allMatch(command -> command.asText().matches("(kafka-|echo|grep).* .*"));
            }
        }
    }
}
