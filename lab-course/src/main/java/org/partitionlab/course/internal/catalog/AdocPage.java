package org.partitionlab.course.internal.catalog;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.partitionlab.support.internal.LabException;

/**
 * A page that people wrote, cut into its parts. This and {@link AdocText} are the lab's one parser of lessons.
 * Asciidoctor cannot be that, since it needs JRuby.
 *
 * @param file its name, for messages
 * @param attributes the attribute lines of its header, by name
 * @param top the title, the preamble and the sections
 */
public record AdocPage(String file, Map<String, String> attributes, Part top) {
    private static final Pattern HEADER = Pattern.compile("(?m)^= (.+)\\n((?::[\\w-]+:.*\\n)*)");
    private static final Pattern HEADING =
            Pattern.compile(AdocText.VERBATIM + "|(?:^(\\[[^\\n]*]\\n)\\n*)?^(===?) ([^\\n]+)");

    /**
     * A heading and what is under it, as AsciiDoc.
     *
     * @param marked whether the author gave the role
     * @param style the line in brackets above the heading, less the role; empty if nothing is left
     * @param line the number of the heading's line
     * @param text what stands before the first of its parts
     */
    public record Part(
            Role role, boolean marked, String style, String heading, int line, String text, List<Part> parts) {
        /** The task that it is or belongs to: the heading's first number, or 0. */
        public int number() {
            Matcher number = Pattern.compile("\\d{1,2}").matcher(heading);
            return number.find() ? Integer.parseInt(number.group()) : 0;
        }

        /** A task's title: what follows the heading's first colon. */
        public String title() {
            return heading.substring(heading.indexOf(':') + 1).strip();
        }

        /** Its text and its parts, whose headings start with this marker. */
        public String body(String marker) {
            return text
                    + parts.stream()
                            .map(part -> part.over(marker, part.body(marker + "=")))
                            .collect(joining());
        }

        /** Its heading, over another body. */
        public String over(String marker, String body) {
            return style + marker + " " + heading + "\n\n" + body;
        }
    }

    public static AdocPage parse(String file, String adoc) {
        Matcher header = HEADER.matcher(adoc);
        if (!header.find()) {
            throw new LabException(file + " has no title. Start it with a line such as: = Growing a topic");
        }
        Map<String, String> attributes = new LinkedHashMap<>();
        header.group(2)
                .lines()
                .map(line -> line.split(":", 3))
                .forEach(parts -> attributes.put(parts[1], parts[2].strip()));
        return new AdocPage(file, attributes, part("", header.group(1).strip(), adoc, header.end(), "=="));
    }

    /** The part whose text runs from this index to the end, and whose own parts start with this marker. */
    private static Part part(String style, String heading, String adoc, int from, String marker) {
        List<MatchResult> headings = HEADING.matcher(adoc)
                .region(from, adoc.length())
                .results()
                .filter(found -> marker.equals(found.group(4)))
                .toList();
        List<Part> parts = new ArrayList<>();
        // From the last heading back, since each part ends where the next one starts.
        String rest = adoc;
        for (int at = headings.size() - 1; at >= 0; at--) {
            MatchResult last = headings.get(at);
            String above = requireNonNullElse(last.group(3), "");
            parts.add(0, part(above, last.group(5).strip(), rest, last.end(), marker + "="));
            rest = rest.substring(0, last.start());
        }
        String text = rest.substring(from).strip();
        Optional<Role> marked = Role.markedIn(style);
        return new Part(
                marked.orElseGet(() -> Role.byDefault(heading)),
                marked.isPresent(),
                marked.map(role -> style.replace(role.mark(), "").replace("[]\n", ""))
                        .orElse(style),
                heading,
                (int) adoc.substring(0, from).lines().count(),
                text.isEmpty() ? "" : text + "\n\n",
                parts);
    }

    public String title() {
        return top.heading();
    }

    /** Everything under the header. */
    public String body() {
        return top.body("==");
    }

    public List<Part> subsections() {
        return top.parts().stream().flatMap(section -> section.parts().stream()).toList();
    }

    public Optional<Part> find(Role role) {
        return top.parts().stream().filter(part -> part.role() == role).findFirst();
    }

    public Part section(Role role) {
        return find(role).orElseThrow(() -> new LabException(file + " has no section with the role " + role + "."));
    }
}
