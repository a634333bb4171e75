package org.partitionlab.handouts.internal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.partitionlab.course.internal.catalog.AdocPage;
import org.partitionlab.support.internal.Adoc;
import org.partitionlab.support.internal.LabException;

/** Reads the pages that people wrote, and makes each stand alone: includes resolved, images inside, links checked. */
final class PageReader {
    private static final Pattern LINK =
            Pattern.compile("(?:xref|link):(?!https?:|mailto:)([^\\[\\s#]+\\.\\w+)(?:#([\\w-]+))?\\[([^]]*)]");
    private static final Pattern IMAGE = Pattern.compile("(?m)^image::(?!data:)([^\\[]+)\\.(\\w+)\\[(.*)]$");

    /** All but the last alternative are passed over: listings, curly quotes, and code that is marked in another way. */
    private static final Pattern CODE = Pattern.compile("(?ms)^-{4,}$.*?^-{4,}$|^\\.{4,}$.*?^\\.{4,}$"
            + "|(?<![^\\s(])\"`[^`\\n]*`\"|``[^\\n]*?``|`\\+[^\\n]*?\\+`|`([^`\\n]+)`");

    private static final Pattern ATTRIBUTE = Pattern.compile("\\{([\\w-]+)}");

    private final Publisher publisher;
    private final Path root;
    private final Map<Path, String> pages;

    /** {@code pages} gives the name of each file that becomes a page of this build. */
    PageReader(Publisher publisher, Path root, Map<Path, String> pages) {
        this.publisher = publisher;
        this.root = root;
        this.pages = pages;
    }

    AdocPage read(Path file) {
        String name = root.relativize(file).toString();
        if (!Files.isRegularFile(file)) {
            throw new LabException(name + " is missing.");
        }
        String text = publisher
                .withIncludes(file, name)
                .replaceAll("<<([^\\s,>#]+\\.adoc(?:#[\\w-]+)?)#?,?\\h*([^>]*)>>", "xref:$1[$2]");
        text = codeAsTyped(text);
        text = LINK.matcher(text).replaceAll(link -> Matcher.quoteReplacement(link(file, name, link)));
        text = IMAGE.matcher(text).replaceAll(image -> Matcher.quoteReplacement(image(file, name, image)));
        publisher.html(text, name);
        return AdocPage.parse(name, text);
    }

    /** Within plain backticks, AsciiDoc would turn {@code ->} into an arrow, and {@code *} into bold type. */
    static String codeAsTyped(String text) {
        return CODE.matcher(text).replaceAll(found -> {
            String code = found.group(1);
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
    private String link(Path from, String name, MatchResult link) {
        Path target = from.resolveSibling(link.group(1)).normalize();
        if (!Files.exists(target)) {
            throw new LabException(
                    name + ": the cross-reference to " + link.group(1) + " is broken: there is no such file.");
        }
        String anchor = link.group(2);
        if (anchor != null && !publisher.anchors(target).contains(anchor)) {
            throw new LabException(name + ": the cross-reference to " + link.group(1) + " is broken: it has no anchor "
                    + anchor + ".");
        }
        String words =
                link.group(3).isEmpty() ? Adoc.code(root.relativize(target).toString()) : link.group(3);
        String page = pages.get(target);
        if (page != null) {
            return "xref:" + page + ".adoc[" + words + "]";
        }
        return target.startsWith(root.resolve("docs")) && !link.group(3).isEmpty()
                ? words + " (" + Adoc.code(root.relativize(target).toString()) + " in the course's folder)"
                : words;
    }

    private static String image(Path from, String name, MatchResult image) {
        String file = image.group(1) + "." + image.group(2);
        try {
            String type = image.group(2)
                    .toLowerCase(Locale.ROOT)
                    .replace("svg", "svg+xml")
                    .replace("jpg", "jpeg");
            return Adoc.image(type, Files.readAllBytes(from.resolveSibling(file)), image.group(3));
        } catch (IOException e) {
            throw new LabException(name + ": the image " + file + " cannot be read.", e);
        }
    }
}
