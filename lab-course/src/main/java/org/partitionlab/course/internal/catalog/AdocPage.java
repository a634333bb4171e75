package org.partitionlab.course.internal.catalog;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.partitionlab.support.internal.LabException;

/**
 * A page that people wrote, with its includes resolved, cut into its parts.
 *
 * @param file its name, for messages
 * @param title its title, as AsciiDoc
 * @param attributes the attribute lines of its header, by name
 * @param preamble what stands before the first section
 * @param sections each section's text, by heading, in order
 */
public record AdocPage(
        String file, String title, Map<String, String> attributes, String preamble, Map<String, String> sections) {
    private static final Pattern HEADER = Pattern.compile("(?m)^= (.+)\\n((?::[\\w-]+:.*\\n)*)");

    public static AdocPage parse(String file, String text) {
        Matcher header = HEADER.matcher(text);
        if (!header.find()) {
            throw new LabException(file + " has no title. Start it with a line such as: = Growing a topic");
        }
        Map<String, String> attributes = new LinkedHashMap<>();
        header.group(2)
                .lines()
                .map(line -> line.split(":", 3))
                .forEach(parts -> attributes.put(parts[1], parts[2].strip()));
        Map<String, String> parts = split(text.substring(header.end()), "== ");
        String preamble = requireNonNull(parts.remove(""));
        return new AdocPage(file, header.group(1), attributes, preamble, parts);
    }

    /** The text under each heading of one level; that before the first is under "". Listings are not looked into. */
    public static Map<String, String> split(String text, String marker) {
        Map<String, String> parts = new LinkedHashMap<>(Map.of("", ""));
        String heading = "";
        String fence = null;
        for (String line : text.lines().toList()) {
            if (line.matches("-{4,}|\\.{4,}") && (fence == null || fence.equals(line))) {
                fence = fence == null ? line : null;
            }
            if (fence == null && line.startsWith(marker)) {
                heading = line.substring(marker.length()).strip();
                parts.putIfAbsent(heading, "");
            } else {
                parts.merge(heading, line + "\n", String::concat);
            }
        }
        parts.replaceAll((name, body) -> body.isBlank() ? "" : body.strip() + "\n\n");
        return parts;
    }

    public String section(String heading) {
        String text = sections.get(heading);
        if (text == null) {
            throw new LabException(file + " has no section \"== " + heading + "\".");
        }
        return text;
    }

    /** Everything under the header. */
    public String body() {
        return preamble
                + sections.entrySet().stream()
                        .map(part -> "== " + part.getKey() + "\n\n" + part.getValue())
                        .collect(joining());
    }
}
