package org.partitionlab.cli.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** macOS has bash 3.2, which few other machines can install. So the scripts are searched for what it gets wrong. */
class OldBashTest {
    private static final Path ROOT = Path.of("").toAbsolutePath().getParent();

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
            =\\$\\{(\\w+\\[\\*]|\\*) => without quotes, it joins with spaces and not with IFS
            \\b(mapfile|readarray|coproc|BASHPID)\\b => it is from bash 4
            \\b(declare|local) -[a-zA-Z]*[Agnlu] => it is from bash 4
            \\$\\{\\w+(\\^|,|@[A-Za-z]|\\[-1]) => it is from bash 4
            (\\|&|&>>|;;&|\\[\\[ -v |wait -n) => it is from bash 4
            """)
    void noScriptThatAStudentRunsHas(String pattern, String why) throws Exception {
        List<String> found = new ArrayList<>();
        for (String folder : List.of("lab-cli/src/scripts", "lab-shell/src/main", "exercises", "solutions")) {
            try (Stream<Path> files = Files.walk(ROOT.resolve(folder))) {
                for (Path file : files.filter(OldBashTest::isScript).toList()) {
                    Files.readAllLines(file).stream()
                            .filter(line -> line.matches("[^#]*?" + pattern + ".*"))
                            .forEach(line -> found.add(ROOT.relativize(file) + ": " + line));
                }
            }
        }

        assertThat(found).as(why).isEmpty();
    }

    @Test
    void theArchivedJvmGetsItsJarsFirstAndJoinedByColons(@TempDir Path folder) throws Exception {
        // A file where the archives' folder should be, so that none is made.
        Path archives = Files.createFile(folder.resolve("archives"));
        Process script = new ProcessBuilder(
                        "bash",
                        ROOT.resolve("lab-cli/src/scripts/archived-java").toString(),
                        archives.toString(),
                        "test",
                        "echo",
                        "classes:my libs/a.jar:b.jar")
                .start();

        assertThat(new String(script.getInputStream().readAllBytes(), UTF_8))
                .startsWith("-cp my libs/a.jar:b.jar:classes ");
    }

    private static boolean isScript(Path file) {
        return Files.isRegularFile(file)
                && (file.toString().endsWith(".sh") || file.getParent().endsWith("scripts"));
    }
}
