package org.partitionlab.project;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** GitHub resolves no includes, so each Java sample stands in its page, and is held equal to the test that runs it. */
class ManualTest {
    private static final Pattern JAVA_BLOCK =
            Pattern.compile("(?ms)(?:^// sample: (\\S+) (\\w+)\\n)?^\\[source,java[^]]*]\\n----\\n(.*?)\\n----$");

    static List<Path> pages() throws IOException {
        try (Stream<Path> files = Files.list(Project.ROOT.resolve("docs"))) {
            return files.filter(file -> file.toString().endsWith(".adoc"))
                    .sorted()
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("pages")
    void eachJavaSampleEqualsItsSource(Path page) throws IOException {
        String text = Files.readString(page);
        assertThat(text).doesNotContain("include::");
        for (MatchResult block : JAVA_BLOCK.matcher(text).results().toList()) {
            assertThat(block.group(1))
                    .as("Write \"// sample: FILE TAG\" above each Java block of %s", page)
                    .isNotNull();
            Matcher region = Pattern.compile("(?s)// tag::%s\\[]\\n(.*?)\\n *// end::".formatted(block.group(2)))
                    .matcher(Files.readString(Project.ROOT.resolve(block.group(1))));

            assertThat(region.find())
                    .as("%s has the tag %s", block.group(1), block.group(2))
                    .isTrue();
            assertThat(block.group(3))
                    .as("The sample %s in %s", block.group(2), page)
                    .isEqualTo(region.group(1).stripIndent());
        }
    }

    @Test
    void theManualHasSamples() throws IOException {
        assertThat(JAVA_BLOCK
                        .matcher(Files.readString(Project.ROOT.resolve("docs/lab-cluster.adoc")))
                        .results())
                .hasSizeGreaterThan(2);
    }
}
