package org.partitionlab.runner.internal.byhand;

import static java.util.stream.Collectors.joining;

import java.util.regex.Pattern;
import org.partitionlab.course.internal.catalog.CourseUnit;
import org.partitionlab.course.internal.catalog.Lesson;
import org.partitionlab.support.internal.ConsoleText;

/** The part of a lesson that comes before its walkthrough and its tasks, as plain text for a terminal. */
final class LessonText {
    /** A listing with its attributes, or else all up to an empty line. */
    private static final Pattern BLOCK = Pattern.compile(
            "(?ms)^(?:\\[([^\\n]*)]\\n)?(?:-{4,}\\n(.*?)^-{4,}$|\\|===\\n(.*?)^\\|===$|(\\S.*?)(?=\\n\\n|\\n?\\z))");

    private static final Pattern ITEM = Pattern.compile("\n(?=[*.] |[^\n]+:: )");

    private LessonText() {}

    static String of(CourseUnit exercise) {
        return of(Lesson.textOf(exercise.lessonFile())) + "The whole lesson is " + exercise.lessonFile() + "\n";
    }

    static String of(String adoc) {
        String start = Lesson.byHand(adoc)
                .replaceFirst("(?s)\n== (Walkthrough|Tasks)\n.*", "")
                .replaceAll("(?m)^(:[\\w-]+:|image::).*\n", "");
        return BLOCK.matcher(start)
                .results()
                .map(block -> {
                    if (block.group(2) != null) {
                        return ConsoleText.indent(block.group(2), 6);
                    }
                    return block.group(3) != null ? table(block.group(3)) : paragraph(block.group(4));
                })
                .map(block -> block + "\n")
                .collect(joining());
    }

    /** Less its head, a row is its first cell, and then the others under it. */
    private static String table(String rows) {
        return rows.lines()
                .filter(row -> row.startsWith("|"))
                .skip(1)
                .map(row -> inline(row.substring(1)).split(" \\|", 2))
                .map(cells -> ConsoleText.wrap(cells[0], 4)
                        + (cells.length == 1 ? "" : ConsoleText.wrap(cells[1].replace(" |", "; "), 8)))
                .collect(joining());
    }

    private static String paragraph(String text) {
        if (text.matches("=+ .*")) {
            return inline(text.replaceFirst("=+ ", "")) + "\n";
        }
        StringBuilder plain = new StringBuilder();
        int number = 0;
        for (String item : ITEM.split(text, -1)) {
            String marked = item.startsWith(". ") ? ++number + item : item.replaceFirst("^\\* ", "- ");
            plain.append(ConsoleText.wrap(inline(marked.replace('\n', ' ').replaceFirst(":: ", ": ")), 2));
        }
        return plain.toString();
    }

    private static String inline(String adoc) {
        return Lesson.plain(adoc.replaceAll("xref:(?:\\.\\./)*([^\\[\\s]+)\\[([^]]*)]", "$2 ($1)")
                .replaceAll("(?<![\\w.`+])([_*])([a-zA-Z][a-zA-Z .-]*)\\1(?![\\w`+])", "$2"));
    }
}
