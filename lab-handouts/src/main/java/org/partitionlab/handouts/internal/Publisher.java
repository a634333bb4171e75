package org.partitionlab.handouts.internal;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.asciidoctor.Asciidoctor;
import org.asciidoctor.Attributes;
import org.asciidoctor.Options;
import org.asciidoctor.OptionsBuilder;
import org.asciidoctor.SafeMode;
import org.asciidoctor.ast.Document;
import org.asciidoctor.extension.ExtensionGroup;
import org.asciidoctor.extension.Preprocessor;
import org.asciidoctor.extension.PreprocessorReader;
import org.asciidoctor.extension.Reader;
import org.asciidoctor.log.LogRecord;
import org.asciidoctor.log.Severity;
import org.partitionlab.course.internal.catalog.AdocText;
import org.partitionlab.support.internal.Folders;
import org.partitionlab.support.internal.LabException;
import org.partitionlab.support.internal.Resources;
import org.partitionlab.support.internal.Styles;

/** Asciidoctor, made strict: whatever it would only warn about fails the build, with the file's name. */
final class Publisher implements AutoCloseable {
    private static final Pattern ANCHOR = Pattern.compile("<\\w+ [^>]*?\\bid=\"([^\"]+)\"");
    private static final Pattern REFERENCE = Pattern.compile("<a href=\"#([^\"]+)\"");

    /** Held, or its setting is forgotten. Problems are reported once, by {@link #strictly}. */
    private static final java.util.logging.Logger CONSOLE = java.util.logging.Logger.getLogger("asciidoctor");

    private final Asciidoctor asciidoctor = start();
    private final List<LogRecord> problems = new ArrayList<>();
    private final Path styles = Files.createTempDirectory("partition-lab-styles-");

    Publisher() throws IOException {
        CONSOLE.setUseParentHandlers(false);
        asciidoctor.registerLogHandler(problem -> {
            if (problem.getSeverity().compareTo(Severity.WARN) >= 0) {
                problems.add(problem);
            }
        });
        for (String name : List.of("handout-theme.yml", "listings.rb", "missing-letters.rb")) {
            Files.writeString(styles.resolve(name), Resources.text(Publisher.class, name));
        }
        Files.writeString(
                styles.resolve("handout.css"), Styles.ofADocument() + Resources.text(Publisher.class, "handout.css"));
        asciidoctor.requireLibrary(styles.resolve("listings.rb").toString());
        asciidoctor.requireLibrary(styles.resolve("missing-letters.rb").toString());
    }

    private static Asciidoctor start() {
        if (ServiceLoader.load(Asciidoctor.class).stream().findAny().isEmpty()) {
            throw new LabException(
                    "Handouts need the PDF tools, which only the ./lab of a checkout fetches. Use that one.");
        }
        return Asciidoctor.Factory.create();
    }

    /** Gives the PDF a font for the letters that its own fonts lack. */
    void addFont(Path font) throws IOException {
        // A file that is no font should fail now, not after the runs.
        missingLetters("", font);
        Files.copy(font, styles.resolve("extra.ttf"));
        Path theme = styles.resolve("handout-theme.yml");
        Files.writeString(
                theme,
                Files.readString(theme).replace("GEM_FONTS_DIR/mplus1p-regular-fallback.ttf # extra", "extra.ttf"));
    }

    /** The letters of this text that no font has. The PDF would have empty boxes for them, and say nothing. */
    String missingLetters(String text) {
        return missingLetters(text, styles.resolve("extra.ttf"));
    }

    /** {@code missing-letters.rb} asks the PDF's own font library. */
    private String missingLetters(String text, Path extraFont) {
        List<Integer> codes =
                text.codePoints().filter(code -> code > 0x7f).distinct().boxed().toList();
        Map<String, Object> question = Map.of("codes", codes.toString(), "extra-font", extraFont.toString());
        String missing =
                asciidoctor.convert("", options("missing-letters", question).build());
        if (missing.equals("unreadable")) {
            throw new LabException(
                    "--pdf-font needs a single TrueType font, a .ttf file. This one cannot be read as that.");
        }
        return missing.lines()
                .map(code -> Character.toString(Integer.parseInt(code)))
                .collect(joining());
    }

    /** A file's text, with its includes and conditions resolved. */
    String withIncludes(Path file, String name) {
        StringBuilder text = new StringBuilder();
        ExtensionGroup capture = asciidoctor.createGroup().preprocessor(new Capture(text));
        capture.register();
        try {
            strictly(name, () -> asciidoctor.load(AdocText.read(file), beside(file)));
        } finally {
            capture.unregister();
        }
        return text.toString();
    }

    Set<String> anchors(Path file) {
        return anchorsIn(asciidoctor.convert(AdocText.read(file), beside(file)));
    }

    /** One page that needs no other file and no network. */
    String html(String adoc, String name) {
        Options page = options("html5", Map.of("stylesdir", styles.toString(), "stylesheet", "handout.css"))
                .standalone(true)
                .build();
        String html = strictly(name, () -> asciidoctor.convert(adoc, page));
        Set<String> anchors = anchorsIn(html);
        for (MatchResult link : REFERENCE.matcher(html).results().toList()) {
            if (!anchors.contains(link.group(1))) {
                throw new LabException(
                        name + ": the cross-reference to " + link.group(1) + " is broken: there is no such anchor.");
            }
        }
        return html;
    }

    void pdf(String adoc, Path file, String name) {
        Map<String, Object> theme = Map.ofEntries(
                Map.entry("pdf-themesdir", styles.toString()),
                Map.entry("pdf-theme", "handout"),
                Map.entry("pdf-fontsdir", styles + ";GEM_FONTS_DIR"),
                Map.entry("compress", ""));
        Options pdf =
                options("pdf", theme).standalone(true).toFile(file.toFile()).build();
        strictly(name, () -> String.valueOf(asciidoctor.convert(adoc, pdf)));
    }

    /** For the text of a file, whose includes are found from its folder. */
    private static Options beside(Path file) {
        return options("html5", Map.of())
                .baseDir(file.resolveSibling(".").toFile())
                .build();
    }

    private static Set<String> anchorsIn(String html) {
        return ANCHOR.matcher(html).results().map(anchor -> anchor.group(1)).collect(Collectors.toSet());
    }

    private static OptionsBuilder options(String backend, Map<String, Object> values) {
        var attributes = Attributes.builder();
        values.forEach(attributes::attribute);
        return Options.builder().backend(backend).safe(SafeMode.UNSAFE).attributes(attributes.build());
    }

    private <T> T strictly(String name, Supplier<T> work) {
        problems.clear();
        T result = work.get();
        if (!problems.isEmpty()) {
            throw new LabException(problems.stream()
                    .map(problem -> name + ": " + problem.getMessage())
                    .distinct()
                    .collect(joining("\n")));
        }
        return result;
    }

    @Override
    public void close() throws IOException {
        asciidoctor.close();
        Folders.delete(styles);
    }

    /** Reads the lines as Asciidoctor would, and leaves it none to parse. Public, because JRuby calls it. */
    public static final class Capture extends Preprocessor {
        private final StringBuilder text;

        Capture(StringBuilder text) {
            this.text = text;
        }

        @Override
        public Reader process(Document document, PreprocessorReader reader) {
            // A directive that is left was escaped, and has lost its backslash in this pass.
            reader.readLines()
                    .forEach(line -> text.append(line.replaceFirst("^(?=(include|ifn?def|ifeval|endif)::)", "\\\\"))
                            .append('\n'));
            return reader;
        }
    }
}
