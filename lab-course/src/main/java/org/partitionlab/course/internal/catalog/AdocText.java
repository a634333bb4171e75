package org.partitionlab.course.internal.catalog;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.partitionlab.support.internal.ConsoleText;
import org.partitionlab.support.internal.UserText;

/** The markup under a heading of an {@link AdocPage}: spans, links, lists and tables. */
public final class AdocText {
    /** A listing, a literal block or a block of comment. Its groups are the fence and what that encloses. */
    public static final String VERBATIM = "(?ms)^(-{4,}|\\.{4,}|/{4,})\\n(.*?)^\\1$";

    /** Either form of the role {@code in-file}. A {@code #} in code does not end the words. */
    private static final Pattern IN_FILE = Pattern.compile("(?ms)^\\[\\.in-file]\\n--\\n(?<blocks>.*?\\n)--$\\n*"
            + "|(?<space>[ \\n]?)\\[\\.in-file]#(?<words>(?:[^#`]++|`[^`]*+`)*+)#");

    /** Both forms of a link have three groups: the file, the anchor and the words. */
    private static final Pattern LINK = Pattern.compile(VERBATIM
            + "|\\b(?:xref|link):([^\\s:#\\[]*[./][^\\s:#\\[]*)(?=[#\\[])#?([^\\s\\[]*)\\[([^]]*)]"
            + "|<<([^\\s,>#]+\\.adoc)#?([\\w-]*),?\\h*([^>]*)>>");

    /** After the groups of a listing come a table's rows, or else all up to an empty line. */
    private static final Pattern BLOCK = Pattern.compile(
            "(?ms)^(?:\\[[^\\n]*]\\n)?(?:" + VERBATIM + "|\\|===\\n(.*?)^\\|===$|(\\S.*?)(?=\\n\\n|\\n?\\z))");

    private static final Pattern ITEM = Pattern.compile("\n(?=[*.] |[^\n]+:: )");

    /** In a hint, a whole command: one of Kafka's tools, or a usual program, with its arguments. */
    private static final Pattern COMMAND =
            Pattern.compile("``?\\+?((?:kafka-[\\w-]+\\.sh|echo|grep -v) [^`]*?)\\+?``?([.,]?)");

    /** A link to a file. Its anchor and its words may be empty. */
    public record Link(String source, String file, String anchor, String words) {}

    private AdocText() {}

    /** A file's AsciiDoc, however it was saved. As in Asciidoctor, spaces at the end of a line do not count. */
    public static String read(Path file) {
        return (UserText.read(file) + "\n").replaceAll("(?m)\\h+$", "");
    }

    /** Less what is about the answer files: {@code [.in-file]#words#}, or an open block of that role. */
    public static String byHand(String adoc) {
        return IN_FILE.matcher(adoc).replaceAll("");
    }

    /** With what is about the answer files, less its marks. */
    static String inFile(String adoc) {
        return IN_FILE.matcher(adoc).replaceAll("${space}${words}${blocks}");
    }

    /** Replaces each link to a file, except in listings. */
    public static String replaceLinks(String adoc, Function<Link, String> by) {
        return LINK.matcher(adoc).replaceAll(found -> {
            int at = found.group(3) != null ? 3 : 6;
            if (found.group(at) == null) {
                return "$0";
            }
            Link link = new Link(found.group(), found.group(at), found.group(at + 1), found.group(at + 2));
            return Matcher.quoteReplacement(by.apply(link));
        });
    }

    /** Without the marks of code, of emphasis and of links. In code, a star is a star. */
    public static String plain(String adoc) {
        return replaceLinks(adoc, link -> link.words() + " (" + link.file().replace("../", "") + ")")
                .replaceAll("xref:[\\w-]+\\[([^]]*)]", "$1")
                .replaceAll("(`+[^`]+`+)|(?<![\\w.])([_*])([a-zA-Z][a-zA-Z .-]*)\\2(?!\\w)", "$1$3")
                .replaceAll("`\\+(.+?)\\+`", "$1")
                .replace("`", "");
    }

    /** As plain text, with a line for each paragraph and each item of a list. */
    static String paragraphs(String adoc) {
        return plain(adoc.strip().replaceAll("(?<!\n)\n(?!\n|\\* )", " ").replaceAll("(?m)^\\* ", "- "));
    }

    /** The items of a numbered list as plain text. A command has a line of its own, which begins with a tab. */
    static List<String> items(String list) {
        return Pattern.compile("\n\\. ")
                .splitAsStream("\n" + list)
                .skip(1)
                .map(item ->
                        COMMAND.matcher(item.strip().replaceAll("\\s+", " ")).replaceAll("\n\t`$1`\n"))
                .map(item -> plain(item).replaceAll(" ?\n ?", "\n").replaceAll("^\n|\n$", ""))
                .toList();
    }

    /** Gives each whole command in these hints the role {@code whole}. */
    public static String withCommandsMarked(String hints) {
        return COMMAND.matcher(hints).replaceAll("[.whole]$0");
    }

    /** The cells of each row of a table, as plain text. */
    public static List<List<String>> rows(String table) {
        return table.lines()
                .filter(row -> row.startsWith("|") && !row.equals("|==="))
                .map(row -> List.of(plain(row.substring(1)).split(" \\|", -1)))
                .toList();
    }

    /** Wrapped and indented, without pictures or comments. */
    static String forTerminal(String adoc) {
        return BLOCK.matcher(adoc.replaceAll("(?m)^(:[\\w-]+:|image::).*\n", ""))
                .results()
                .filter(block -> !block.group().startsWith("//"))
                .map(block -> forTerminal(block) + "\n")
                .collect(joining());
    }

    private static String forTerminal(MatchResult block) {
        if (block.group(2) != null) {
            return ConsoleText.indent(block.group(2), 6);
        } else if (block.group(3) != null) {
            // Less the head, a row is its first cell, and then the others under it.
            return rows(block.group(3)).stream()
                    .skip(1)
                    .map(cells -> ConsoleText.wrap(cells.get(0), 4)
                            + ConsoleText.wrap(String.join("; ", cells.subList(1, cells.size())), 8))
                    .collect(joining());
        } else if (block.group(4).matches("=+ .*")) {
            return plain(block.group(4).replaceFirst("=+ ", "")) + "\n";
        }
        StringBuilder text = new StringBuilder();
        int number = 0;
        for (String item : ITEM.split(block.group(4), -1)) {
            String marked = item.startsWith(". ") ? ++number + item : item.replaceFirst("^\\* ", "- ");
            text.append(ConsoleText.wrap(plain(marked.replace('\n', ' ').replaceFirst(":: ", ": ")), 2));
        }
        return text.toString();
    }
}
