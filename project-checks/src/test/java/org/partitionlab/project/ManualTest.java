package org.partitionlab.project;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.partitionlab.cli.internal.LabCommand;
import org.partitionlab.cli.internal.common.LabContext;
import picocli.CommandLine;

/** GitHub resolves no includes, so each Java sample stands in its page, and is held equal to the test that runs it. */
class ManualTest {
    private static final Pattern JAVA_BLOCK =
            Pattern.compile("(?ms)(?:^// sample: (\\S+) (\\w+)\\n)?^\\[source,java[^]]*]\\n----\\n(.*?)\\n----$");

    private static final Pattern LINK =
            Pattern.compile("(?:xref:|link:|image::?|]\\()(?!https?:)([\\w./-]+)(?:#([\\w-]+))?[\\[)]");
    private static final Pattern COMMAND = Pattern.compile("\\./lab ([a-z][a-z-]*)([^`|#\\n]*)");
    private static final Pattern OPTION = Pattern.compile("(?<= )--[a-z-]+");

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
    void theReadmeListsEachPageOnceUnderItsReader() throws IOException {
        String readme = Files.readString(Project.ROOT.resolve("README.md"));

        assertThat(readme).containsSubsequence("\n## Learn\n", "\n## Teach\n", "\n## Operate\n");
        for (Path page : pages()) {
            assertThat(readme).containsOnlyOnce("](docs/" + page.getFileName() + ") |");
        }
    }

    static List<Path> everyText() throws IOException {
        List<Path> texts = new ArrayList<>(pages());
        Stream.of("README.md", "CONTRIBUTING.md", "CHANGELOG.md")
                .map(Project.ROOT::resolve)
                .forEach(texts::add);
        return texts;
    }

    @ParameterizedTest
    @MethodSource("everyText")
    void eachLinkLeadsToAFileAndEachAnchorIsThere(Path page) throws IOException {
        for (MatchResult link : LINK.matcher(Files.readString(page)).results().toList()) {
            Path target = page.resolveSibling(link.group(1));

            assertThat(target).as("A link in %s", page).exists();
            if (link.group(2) != null) {
                assertThat(target).content().contains("[#" + link.group(2) + "]");
            }
        }
    }

    @ParameterizedTest
    @MethodSource("everyText")
    void eachCommandAndOptionThatIsShownExists(Path page) throws IOException {
        Map<String, CommandLine> commands =
                LabCommand.commandLine(LabContext.fromLauncher()).getSubcommands();
        for (MatchResult shown :
                COMMAND.matcher(Files.readString(page)).results().toList()) {
            assertThat(commands).as("%s in %s", shown.group(), page).containsKey(shown.group(1));
            assertThat(commands.get(shown.group(1))
                            .getCommandSpec()
                            .optionsMap()
                            .keySet())
                    .as("%s in %s", shown.group(), page)
                    .containsAll(OPTION.matcher(shown.group(2))
                            .results()
                            .map(MatchResult::group)
                            .toList());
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
