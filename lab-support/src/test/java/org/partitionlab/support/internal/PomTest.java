package org.partitionlab.support.internal;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Named.named;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class PomTest {
    private static final String POM = """
            <?xml version="1.0" encoding="UTF-8"?>
            <project>
              <!-- Für den Kurs. <modules><module>00-old</module></modules> -->
              <modules>
                <module>01-a</module> <!-- First. -->
                <!-- <module>02-b</module> -->
                <module>03-c</module>
              </modules>
              <profiles><profile><modules><module>03-c</module></modules></profile></profiles>
            </project>
            """;

    @TempDir
    Path folder;

    private Pom pom(byte[] bytes) throws IOException {
        return Pom.read(Files.write(folder.resolve("pom.xml"), bytes));
    }

    private Pom listing(String modules) throws IOException {
        return pom(("<project><modules>" + modules + "</modules></project>").getBytes(UTF_8));
    }

    private Path written(Pom pom) throws IOException {
        pom.writeTo(folder.resolve("edited.xml"));
        return folder.resolve("edited.xml");
    }

    static List<Named<Function<String, byte[]>>> waysToSave() {
        return List.of(
                named("clean", text -> text.getBytes(UTF_8)),
                named("CRLF", text -> text.replace("\n", "\r\n").getBytes(UTF_8)),
                named("CR", text -> text.replace("\n", "\r").getBytes(UTF_8)),
                named("tabs", text -> text.replace("  ", "\t").getBytes(UTF_8)),
                named("a byte-order mark", text -> ("\uFEFF" + text).getBytes(UTF_8)),
                named("a mark, and one line", text -> ("\uFEFF" + text.replace("\n", "")).getBytes(UTF_8)),
                named("Latin-1", text -> text.replace("UTF-8", "ISO-8859-1").getBytes(ISO_8859_1)),
                named("UTF-16", text -> ("\uFEFF" + text.replace("UTF-8", "UTF-16")).getBytes(UTF_16LE)));
    }

    @ParameterizedTest
    @MethodSource("waysToSave")
    void anEditChangesOnlyItsOwnLine(Function<String, byte[]> saved) throws IOException {
        Pom pom = pom(saved.apply(POM));

        assertThat(pom.modules()).containsExactly("01-a", "03-c");
        assertThat(written(pom.withModule("02-b")))
                .hasBinaryContent(saved.apply(POM.replace("First. -->", "First. -->\n    <module>02-b</module>")));
        assertThat(written(pom.withModule("00-z")))
                .hasBinaryContent(saved.apply(POM.replace("  <modules>", "  <modules>\n    <module>00-z</module>")));
        assertThat(written(pom.withOnlyModules("01-a"::equals)))
                .hasBinaryContent(saved.apply(POM.replace("    <module>03-c</module>\n", "")));
        assertThat(written(pom.withOnlyModules("03-c"::equals)))
                .hasBinaryContent(saved.apply(POM.replace("<module>01-a</module>", "")));
        assertThat(written(pom.withModule("03-c"))).hasBinaryContent(saved.apply(POM));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "<module> b </module>",
                "'<module\n>\n\tb\n</module\n>'",
                "<module>./b/</module>",
                "<module>b/pom.xml</module>",
                "<module>&#98;</module>",
                "<module>b<!-- a > b --></module>",
                "<module/><module>b</module>"
            })
    void aModuleIsFoundHoweverItIsSpelled(String spelling) throws IOException {
        Pom pom = listing("<module>a</module>" + spelling + "<module>d</module>");

        assertThat(pom.withModule("c").modules()).containsSubsequence("a", "b", "c", "d");
        assertThat(pom.withOnlyModules(List.of("a", "b")::contains).modules()).containsExactly("a", "b");
        assertThat(written(pom.withOnlyModules(List.of("a", "d")::contains)))
                .hasContent("<project><modules><module>a</module><module>d</module></modules></project>");
    }

    @Test
    void aPomThatCannotBeReadOrAddedToIsNamedWithTheCause() {
        assertThatThrownBy(() -> listing("\n<module>a</modul>"))
                .isInstanceOf(LabException.class)
                .hasMessageContainingAll(folder.resolve("pom.xml").toString(), "</modul>", "line 2");
        assertThatThrownBy(() -> pom("<?xml version='1.0' encoding='ANSI'?><project/>".getBytes(UTF_8)))
                .isInstanceOf(LabException.class)
                .hasMessageContainingAll("pom.xml", "ANSI");
        assertThatThrownBy(() -> listing("").withModule("a")).hasMessageContaining("Add <module>a</module>");
    }
}
