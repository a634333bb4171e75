package org.partitionlab.runner.internal.byhand;

import org.partitionlab.course.internal.answers.Person;
import org.partitionlab.course.internal.catalog.Lesson;
import org.partitionlab.course.internal.console.TranscriptText;
import org.partitionlab.course.internal.console.VerdictText;
import org.partitionlab.course.internal.record.Outcome;
import org.partitionlab.course.internal.record.Section;
import org.partitionlab.course.internal.record.Verdict;
import org.partitionlab.layout.Layout;
import org.partitionlab.support.internal.ConsoleText;
import org.partitionlab.support.internal.Phrases;

/** What {@code ./lab try} tells a person. */
final class TryText {
    private TryText() {}

    static String heading(Place place) {
        Lesson lesson = place.lesson();
        if (place.isDrill()) {
            return "\n" + TranscriptText.heading(Section.WALKTHROUGH, lesson.title())
                    + ConsoleText.wrap(
                            "This is ./lab " + place.prompt() + " --seed " + place.seed() + "\n\n"
                                    + "Find the cause, and repair it. Change only what the repair needs."
                                    + " Lose no record, write none of your own, weaken no guarantee,"
                                    + " and copy no more than you must."
                                    + " Leave no temporary setting or topic behind."
                                    + " The command apps shows how the applications are doing."
                                    + " You may stop them for a while, but they must be running at the end.",
                            2)
                    + "\n";
        }
        String text = place.isWalkthrough()
                ? "This is the empty cluster that the walkthrough starts from. The command walkthrough shows what to"
                        + " type here, and so does the handout, if you have one. Type next to go on to the tasks."
                : lesson.texts().getOrDefault(place.number(), "");
        return "\n" + place.exercise().name() + ": " + lesson.title() + "\n\n"
                + TranscriptText.heading(place.number(), place.title()) + ConsoleText.wrap(text, 2) + "\n";
    }

    /** What the cluster has, for a turn whose task has drawn no picture. */
    static String overview(Layout layout) {
        String text = layout.topics().isEmpty()
                ? "The cluster has no topics."
                : "The cluster's topics: " + Phrases.some(layout.topics()) + ". Type layout to see them.";
        return ConsoleText.wrap(text, 2) + "\n";
    }

    static String turn(Place place, Person.Turn turn, int number) {
        String files = turn.files().isEmpty()
                ? ""
                : "The task has put " + String.join(" and ", turn.files()) + " in your folder.\n";
        String done = place.isDrill()
                ? "The check ends this attempt. So only when all is in order again,"
                : "When you have done that,";
        String then = turn.form() == null ? done + " type: check" : howToAnswer(turn);
        String step = number == 1 ? "" : "Step " + number + ": ";
        return ConsoleText.wrap(files + step + turn.question() + "\n" + then, 2) + "\n";
    }

    static String howToAnswer(Person.Turn turn) {
        return "Type: answer VALUE   (" + turn.form() + ")";
    }

    static String verdict(Place place, Verdict verdict, String ownDebrief, VerdictText style, boolean interactive) {
        String log =
                verdict.outcome() == Outcome.LAB_FAULT && verdict.location() != null ? " " + verdict.location() : "";
        String reason = verdict.causedBy(Verdict.Kind.METHOD_MISSING)
                ? "This task can be answered only in Java: its test does not use AnswerMethods."
                : verdict.reason() + log;
        String debrief = place.exercise().lesson().debrief();
        String allDone =
                place.isDrill() ? "All drills are DONE." : "All tasks of the course are DONE. Go on with ./lab drill.";
        String advice = verdict.outcome() == Outcome.DONE
                ? place.adviceAtTheEndOfAPart()
                        + place.next()
                                .map(next -> "Type next for " + next.prompt() + ".")
                                .orElse(allDone)
                : "The cluster is still there to look at. Type again to start anew, or hint for a hint.";
        return style.line(verdict.outcome(), place.shownNumber(), place.title()) + ConsoleText.wrap(reason, 15) + "\n"
                + ownDebrief
                + (verdict.outcome() == Outcome.DONE && !debrief.isEmpty() ? ConsoleText.wrap(debrief, 2) + "\n" : "")
                + (interactive ? ConsoleText.wrap(advice, 2) + "\n" : "");
    }
}
