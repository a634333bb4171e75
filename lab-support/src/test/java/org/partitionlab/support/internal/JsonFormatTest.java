package org.partitionlab.support.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JsonFormatTest {
    record Shelf(int format, List<String> books) {}

    private static final JsonFormat<Shelf> JSON = new JsonFormat<>("a shelf", 3, Shelf.class);

    @TempDir
    Path folder;

    @Test
    void aFileIsReplacedWholeAndNoDraftIsLeft() throws IOException {
        Path file = folder.resolve("shelf.json");
        JSON.write(file, new Shelf(3, List.of("a", "b")));
        JSON.write(file, new Shelf(3, List.of("가")));

        assertThat(JSON.read(file)).isEqualTo(new Shelf(3, List.of("가")));
        assertThat(folder.toFile().list()).containsExactly("shelf.json");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "{\"format\": 4, \"books\": []} | has format 4, and this release reads format 3.",
                "'' | has format null",
                "{\"format\": 3} | is not a shelf",
                "{\"format\": 3, \"books\": [ | line 1 is not a shelf"
            })
    void anotherVersionOrADamagedFileIsRefusedByName(String content, String message) throws IOException {
        Path file = Files.writeString(folder.resolve("shelf.json"), content);

        assertThatThrownBy(() -> JSON.read(file))
                .isInstanceOf(LabException.class)
                .hasMessageContainingAll("shelf.json", message);
    }
}
