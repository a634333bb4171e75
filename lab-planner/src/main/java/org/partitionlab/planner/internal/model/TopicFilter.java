package org.partitionlab.planner.internal.model;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.partitionlab.support.internal.LabException;
import org.partitionlab.support.internal.Phrases;

/** Applies {@code --exclude}. */
public final class TopicFilter {

    private TopicFilter() {}

    /**
     * The topics whose whole name none of the regular expressions matches.
     *
     * @param say is told what each pattern has left out
     * @throws LabException if none is left, or a pattern seems to be meant as a shell's
     */
    public static List<String> without(List<String> topics, List<String> patterns, Consumer<String> say) {
        Set<String> left = new LinkedHashSet<>(topics);
        for (String text : patterns) {
            Predicate<String> matches = compile(text).asMatchPredicate();
            if (text.matches("[\\w.*-]+")) {
                String asInAShell = text.replace(".", "\\.").replace("*", ".*");
                if (topics.stream()
                        .anyMatch(Pattern.compile(asInAShell).asMatchPredicate().and(matches.negate()))) {
                    throw new LabException(
                            "--exclude takes a regular expression, in which * repeats what stands before it. Write '"
                                    + asInAShell + "'.");
                }
            }
            List<String> matched = topics.stream().filter(matches).toList();
            say.accept(
                    matched.isEmpty()
                            ? "warning: --exclude '" + text + "' matches no topic's whole name."
                            : "Excluded: " + Phrases.some(matched) + ".");
            matched.forEach(left::remove);
        }
        if (left.isEmpty()) {
            throw new LabException("--exclude leaves no topic to plan.");
        }
        return List.copyOf(left);
    }

    private static Pattern compile(String text) {
        try {
            return Pattern.compile(text);
        } catch (PatternSyntaxException e) {
            throw new LabException(
                    "--exclude takes a regular expression, such as 'logs-.*', and cannot read '" + text + "': "
                            + e.getDescription() + ".",
                    e);
        }
    }
}
