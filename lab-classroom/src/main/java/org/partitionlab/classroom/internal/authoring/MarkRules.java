package org.partitionlab.classroom.internal.authoring;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.partitionlab.course.internal.catalog.AdocPage;
import org.partitionlab.course.internal.catalog.AdocPage.Part;
import org.partitionlab.course.internal.catalog.AdocText;
import org.partitionlab.course.internal.catalog.Role;
import org.partitionlab.runner.internal.trial.Fault;

/** Finds where a lesson's words and its marks may disagree. It only asks the author: the lab goes by the marks. */
final class MarkRules {
    /** Its groups are the rest of a line from such a sentence, and the sentence's start. */
    private static final Pattern OF_FILES =
            Pattern.compile("(?:(?!\\[\\.in-file]).)*?(?<!\\S)((In (?:Java|`?answers\\.sh)\\b).*)");

    private MarkRules() {}

    static List<Fault> faultsOf(Path file) {
        String adoc = AdocText.read(file);
        List<String> lines = adoc.lines().toList();
        List<Fault> faults = new ArrayList<>();
        for (Part part : AdocPage.parse(file.toString(), adoc).subsections()) {
            if (part.role() == Role.TASK && !part.marked() && part.title().startsWith("Predict")) {
                faults.add(new Fault(
                        file,
                        "Line " + part.line() + ": this task reads like a prediction, and is not marked as one.",
                        "Put the line [.prediction] above that heading, or [.task] if it is no prediction."));
            }
            for (String line : part.role() == Role.NONE
                    ? List.<String>of()
                    : part.text().lines().toList()) {
                Matcher sentence = OF_FILES.matcher(line);
                if (sentence.matches() && AdocText.byHand(part.text()).contains(sentence.group(2))) {
                    int number = part.line()
                            + lines.subList(part.line(), lines.size()).indexOf(line)
                            + 1;
                    faults.add(new Fault(
                            file,
                            "Line " + number + ": ./lab try would show a sentence about the answer files.",
                            "Write [.in-file]#" + sentence.group(1) + "#"));
                }
            }
        }
        if (adoc.contains("\uFFFD")) {
            long line = adoc.substring(0, adoc.indexOf('\uFFFD') + 1).lines().count();
            faults.add(new Fault(file, "Line " + line + " has a letter that is not UTF-8.", "Save the file as UTF-8."));
        }
        return faults;
    }
}
