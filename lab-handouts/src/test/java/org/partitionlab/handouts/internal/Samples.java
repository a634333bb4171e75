package org.partitionlab.handouts.internal;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.partitionlab.cluster.internal.release.KafkaRelease;
import org.partitionlab.course.internal.catalog.AdocPage;
import org.partitionlab.course.internal.catalog.ExerciseFolder;
import org.partitionlab.course.internal.catalog.WrongAnswer;
import org.partitionlab.course.internal.record.Entry;
import org.partitionlab.course.internal.record.RunRecord;
import org.partitionlab.course.internal.record.Section;
import org.partitionlab.course.internal.record.Verdict;
import org.partitionlab.layout.Broker;
import org.partitionlab.layout.Disk;
import org.partitionlab.layout.Layout;
import org.partitionlab.layout.Partition;
import org.partitionlab.layout.Surroundings;
import org.partitionlab.layout.internal.GroupSketch;
import org.partitionlab.layout.internal.LogSketch;

/** The course's real lessons, with runs that are built in memory. {@link HandoutsIT} has a real run. */
final class Samples {
    static final Path ROOT = Path.of("").toAbsolutePath().getParent();
    static final Layout BEFORE = orders(1);
    static final Layout AFTER = orders(2);

    /** Every kind of entry. */
    static final List<Entry> WALKTHROUGH = List.of(
            new Entry.Step("Move `orders`"),
            new Entry.Note("It is on broker 1."),
            new Entry.Command("kafka-topics.sh --list", "", "orders\n", 0),
            new Entry.Command("kafka-topics.sh --list", "", "orders\n", 0),
            new Entry.Command("kafka-topics.sh --refused", "", "No.\n", 1),
            new Entry.File("plan.json", "{}\n", true),
            new Entry.File("shown.txt", "Only shown\n", false),
            new Entry.Call("createTopics", "TopicExistsException"),
            new Entry.Varies("the leader"),
            new Entry.Command("settle", "", "", 0),
            new Entry.EndVaries(),
            new Entry.Picture(BEFORE, AFTER),
            new Entry.Picture(
                    null,
                    BEFORE.with(Surroundings.NONE.withDisks(List.of(new Disk(1, "/empty", false, true, List.of()))))),
            new Entry.Logs(LogSketch.of(
                    "A \"log\"]", Map.of("p0", Map.of(0L, new LogSketch.Cell("", LogSketch.Kind.GAP))))),
            new Entry.Rebalance(
                    new GroupSketch("A group", List.of(GroupSketch.Member.of("one", Set.of(0), Set.of(), Set.of())))));

    private static final List<Entry> TASK = List.of(
            new Entry.Picture(null, BEFORE),
            new Entry.Command("kafka-topics.sh --the-solution", "", "", 0),
            new Entry.Picture(BEFORE, AFTER));

    private Samples() {}

    private static Layout orders(int broker) {
        return new Layout(
                List.of(new Broker(1, null, true), new Broker(2, null, true)),
                List.of(Partition.of("orders", 0, List.of(broker))));
    }

    static HandoutOptions options(String title, boolean pdf) {
        return new HandoutOptions(
                title, "<b> {x} |", HandoutOptions.Paper.LETTER, KafkaRelease.own(), pdf, null, false);
    }

    static Handout handout(ExerciseFolder exercise, Function<Path, AdocPage> reader) throws IOException {
        List<Section> sections =
                new ArrayList<>(List.of(new Section(Section.WALKTHROUGH, "", WALKTHROUGH, Verdict.DONE)));
        exercise.lesson()
                .tasks()
                .forEach((number, title) -> sections.add(new Section(number, title, TASK, Verdict.DONE)));
        Map<WrongAnswer, Verdict> mistakes = new LinkedHashMap<>();
        for (WrongAnswer wrong : WrongAnswer.of(exercise)) {
            mistakes.put(wrong, Verdict.wrong(Verdict.Kind.REQUIREMENT_NOT_MET, wrong.feedback(), null));
        }
        RunRecord run = new RunRecord(RunRecord.FORMAT, exercise.name(), "", "4.4.0", sections, Map.of(), null);
        return new Handout(
                exercise,
                reader.apply(exercise.lessonFile()),
                reader.apply(exercise.solutionFolder().resolve("README.adoc")),
                new HandoutRuns(run, mistakes));
    }
}
