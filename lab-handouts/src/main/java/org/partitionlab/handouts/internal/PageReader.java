package org.partitionlab.handouts.internal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.partitionlab.course.internal.catalog.AdocPage;
import org.partitionlab.course.internal.catalog.AdocText;
import org.partitionlab.support.internal.Adoc;
import org.partitionlab.support.internal.LabException;

/**
 * Reads the pages that people wrote, and makes each stand alone: includes resolved, images inside, links checked.
 *
 * @param pages the name of each file that becomes a page of this build
 */
record PageReader(Publisher publisher, Path root, Map<Path, String> pages) {
    private static final Pattern IMAGE = Pattern.compile("(?m)^image::(?!data:)([^\\[]+)\\.(\\w+)\\[(.*)]$");

    /** All but the last alternative are passed over: listings, curly quotes, and code that is marked in another way. */
    private static final Pattern CODE = Pattern.compile(
            AdocText.VERBATIM + "|(?<![^\\s(])\"`[^`\\n]*`\"|``[^\\n]*?``|`\\+[^\\n]*?\\+`|`([^`\\n]+)`");

    private static final Pattern ATTRIBUTE = Pattern.compile("\\{([\\w-]+)}");

    <T> List<AdocPage> read(List<T> units, Function<T, Path> file) {
        return units.stream().map(file).map(this::read).toList();
    }

    AdocPage read(Path file) {
        String name = root.relativize(file).toString();
        String text =
                AdocText.replaceLinks(codeAsTyped(publisher.withIncludes(file, name)), link -> link(file, name, link));
        text = IMAGE.matcher(text).replaceAll(image -> Matcher.quoteReplacement(image(file, name, image)));
        publisher.html(text, name);
        return AdocPage.parse(name, text);
    }

    /** Within plain backticks, AsciiDoc would turn {@code ->} into an arrow, and {@code *} into bold type. */
    private static String codeAsTyped(String text) {
        return CODE.matcher(text).replaceAll(found -> {
            String code = found.group(3);
            boolean attribute = code != null
                    && ATTRIBUTE
                            .matcher(code)
                            .results()
                            .anyMatch(name -> name.group(1).equals("plus") || text.contains(":" + name.group(1) + ":"));
            return Matcher.quoteReplacement(code == null || attribute ? found.group() : Adoc.code(code));
        });
    }

    /**
     * A link to a page of the manual that is no handout says where that is. One to another file keeps only its words.
     */
    private String link(Path from, String name, AdocText.Link link) {
        Path target = from.resolveSibling(link.file()).normalize();
        String broken = name + ": the cross-reference to " + link.file() + " is broken: ";
        if (!Files.exists(target)) {
            throw new LabException(broken + "there is no such file.");
        }
        if (!link.anchor().isEmpty() && !publisher.anchors(target).contains(link.anchor())) {
            throw new LabException(broken + "it has no anchor " + link.anchor() + ".");
        }
        String path = Adoc.code(root.relativize(target).toString());
        String words = link.words().isEmpty() ? path : link.words();
        if (pages.containsKey(target)) {
            return "xref:" + pages.get(target) + ".adoc[" + words + "]";
        }
        return target.startsWith(root.resolve("docs")) && !link.words().isEmpty()
                ? words + " (" + path + " in the course's folder)"
                : words;
    }

    private static String image(Path from, String name, MatchResult image) {
        String file = image.group(1) + "." + image.group(2);
        try {
            String type = image.group(2)
                    .toLowerCase(Locale.ROOT)
                    .replace("svg", "svg+xml")
                    .replace("jpg", "jpeg");
            return "image::" + Adoc.embedded(type, Files.readAllBytes(from.resolveSibling(file))) + "[" + image.group(3)
                    + "]";
        } catch (IOException e) {
            throw new LabException(name + ": the image " + file + " cannot be read.", e);
        }
    }
}
