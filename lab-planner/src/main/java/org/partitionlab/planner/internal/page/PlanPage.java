package org.partitionlab.planner.internal.page;

import static j2html.TagCreator.details;
import static j2html.TagCreator.each;
import static j2html.TagCreator.h2;
import static j2html.TagCreator.li;
import static j2html.TagCreator.p;
import static j2html.TagCreator.pre;
import static j2html.TagCreator.summary;
import static j2html.TagCreator.table;
import static j2html.TagCreator.td;
import static j2html.TagCreator.th;
import static j2html.TagCreator.tr;
import static j2html.TagCreator.ul;

import j2html.tags.DomContent;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.partitionlab.layout.Broker;
import org.partitionlab.layout.Layout;
import org.partitionlab.layout.internal.Column;
import org.partitionlab.layout.internal.Picture;
import org.partitionlab.planner.internal.model.Band;
import org.partitionlab.planner.internal.model.ClusterState;
import org.partitionlab.planner.internal.model.Disk;
import org.partitionlab.planner.internal.model.Percent;
import org.partitionlab.planner.internal.model.Plan;
import org.partitionlab.planner.internal.model.PlanSummary;
import org.partitionlab.planner.internal.model.Step;
import org.partitionlab.planner.internal.model.Storage;
import org.partitionlab.planner.internal.model.Usage;
import org.partitionlab.planner.internal.model.UsageTable;
import org.partitionlab.planner.internal.model.Volume;
import org.partitionlab.planner.internal.model.Workload;
import org.partitionlab.planner.internal.solve.Planner;
import org.partitionlab.support.internal.Html;
import org.partitionlab.support.internal.Phrases;

/** {@code plan.html}: all that somebody needs to approve a plan, in one file with no script. */
public final class PlanPage {
    private static final int MOST_LISTED = 500;
    private static final int SHOWN_OPEN = 20;

    private final ClusterState state;
    private final Planner.Proposal proposal;
    private final Storage storage;
    private final Workload work;
    private final Usage before;
    private final Usage after;

    private PlanPage(ClusterState state, Planner.Proposal proposal) {
        this.state = state;
        this.proposal = proposal;
        storage = proposal.state().storage();
        work = Workload.of(proposal.plan(), state);
        before = Usage.of(state);
        after = before.after(work);
    }

    /**
     * The whole page.
     *
     * @param state with every topic
     * @param source completes "The plan is for"
     * @param rate bytes a second for each broker
     */
    public static String of(ClusterState state, Planner.Proposal proposal, String source, long rate) {
        PlanPage page = new PlanPage(state, proposal);
        return Html.page(
                "Reassignment plan",
                ByteChart.STYLE,
                page.outline(source),
                page.warnings(),
                page.bytes(),
                page.time(rate),
                page.copies());
    }

    private DomContent outline(String source) {
        Plan plan = proposal.plan();
        String changes = PlanSummary.changes(plan, state, work) + PlanSummary.elections(plan, state.layout());
        return each(
                p("The plan is for " + source + ". It is in plan.json, and rollback.json undoes it."),
                list(Stream.concat(changes.lines(), proposal.results().stream()).toList()));
    }

    private DomContent warnings() {
        return each(h2("Warnings"), proposal.warnings().isEmpty() ? p("There are none.") : list(proposal.warnings()));
    }

    private static DomContent list(List<String> sentences) {
        return ul(each(sentences, sentence -> li(sentence))).withStyle("overflow-wrap:anywhere");
    }

    private DomContent bytes() {
        DomContent counts = each(h2("Replicas and leaders"), grid(PlanSummary.counts(proposal.plan(), state)));
        if (!storage.known()) {
            return each(
                    h2("Bytes"), p("The sizes are not known. Plan with --sizes, or on the running cluster."), counts);
        }
        Band<Integer> band = proposal.band();
        List<ByteChart.Row> brokers = new ArrayList<>();
        List<ByteChart.Row> disks = new ArrayList<>();
        Set<Integer> measured = Set.copyOf(UsageTable.brokersOf(after));
        Layout shown = new Layout(
                Stream.concat(
                                proposal.state().layout().brokers().stream(),
                                measured.stream().map(id -> new Broker(id, null, true)))
                        .filter(broker -> measured.contains(broker.id()))
                        .toList(),
                List.of());
        for (Column column : new Picture(shown).columns()) {
            int broker = column.id();
            List<Disk.Id> own = after.disksOf(broker);
            brokers.add(row(
                    "Broker " + broker + (column.rack().isEmpty() ? "" : ", " + column.rackLabel()),
                    false,
                    own,
                    band,
                    broker));
            Band<Disk.Id> within = Band.ofDisks(storage, broker, after, band.tolerance());
            if (own.size() > 1) {
                own.forEach(disk -> disks.add(
                        row(broker + ": " + UsageTable.label(storage, disk), true, List.of(disk), within, disk)));
            }
        }
        String tolerance = "within " + Percent.exact(band.tolerance()) + " of ";
        String limit = storage.limit().toString();
        return each(
                h2("Bytes by broker"),
                new ByteChart(brokers).html(tolerance + band.middle(), limit),
                disks.isEmpty()
                        ? each()
                        : each(h2("Bytes by disk"), new ByteChart(disks).html(tolerance + "its broker's mean", limit)),
                p(UsageTable.fullest(after, " afterwards") + " " + UsageTable.largestPartitions(state))
                        .withStyle("overflow-wrap:anywhere"),
                counts);
    }

    private <K> ByteChart.Row row(String name, boolean isDisk, List<Disk.Id> disks, Band<K> band, K owner) {
        long was = disks.stream().mapToLong(before::on).sum();
        long will = disks.stream().mapToLong(after::on).sum();
        List<Volume> volumes = disks.stream()
                .flatMap(disk -> storage.volumeOf(disk).stream())
                .distinct()
                .toList();
        long foreign = volumes.stream().mapToLong(Volume::foreign).sum();
        // A share of a volume has no line of its own at which it is full.
        LongStream capacity =
                volumes.stream().anyMatch(Volume::shared) ? LongStream.empty() : storage.capacityOf(disks).stream();
        OptionalLong whole = capacity.findFirst();
        boolean stays = band.shares().containsKey(owner);
        Function<Long, String> fill = bytes ->
                whole.isEmpty() ? "" : ", " + Percent.of((double) (bytes + foreign) / whole.getAsLong()) + " full";
        boolean outside = stays && (will < band.least(owner) || will > band.most(owner));
        return new ByteChart.Row(
                name + (whole.isEmpty() ? "" : " (" + Phrases.bytes(whole.getAsLong()) + ")"),
                isDisk,
                was,
                will,
                stays ? List.of(band.least(owner), band.most(owner)) : List.of(),
                whole.stream()
                        .map(size -> (long) (size * storage.limit().maxFill()) - foreign)
                        .findFirst(),
                whole.stream().map(size -> size - foreign).findFirst(),
                List.of(fill.apply(was), fill.apply(will) + (outside ? ", outside the band" : "")));
    }

    private DomContent time(long rate) {
        if (!work.unsized().isEmpty()) {
            return each(h2("Time"), p("It is not known, since some sizes are not."));
        }
        List<List<String>> rows = new ArrayList<>(List.of(List.of("Throttle for each broker", "Time")));
        LongStream.of(Math.max(1, rate / 5), Math.max(1, rate / 2), rate, 2 * rate, 5 * rate)
                .forEach(any -> rows.add(List.of(Phrases.bytes(any) + "/s", Phrases.time(work.timeAt(any)))));
        return each(
                h2("Time"),
                p("At " + Phrases.bytes(rate) + "/s for each broker, the copies take about "
                        + Phrases.time(work.timeAt(rate))
                        + ". What is written meanwhile adds to that, and a move never ends if"
                        + " its writes exceed the throttle."),
                pre("./lab apply plan.json --bootstrap-server HOST:PORT --throttle "
                        + (rate % 1_000_000 == 0 ? rate / 1_000_000 + "M" : rate)
                        + storage.limit().asOptions()),
                p(),
                grid(rows));
    }

    private DomContent copies() {
        Map<String, List<Step>> byTopic = work.steps().stream()
                .collect(Collectors.groupingBy(step -> step.move().topic(), TreeMap::new, Collectors.toList()));
        List<List<String>> topics = byTopic.entrySet().stream()
                .sorted(Comparator.comparingLong(topic -> -Workload.bytesOf(topic.getValue())))
                .map(topic -> List.of(
                        topic.getKey(),
                        ""
                                + topic.getValue().stream()
                                        .mapToInt(step -> step.gains().size())
                                        .sum(),
                        size(topic.getValue())))
                .toList();
        List<List<String>> steps = work.steps().stream()
                .sorted(Comparator.comparingLong(step -> -step.bytes()))
                .map(step -> List.of(step.move().name(), size(List.of(step)), change(step)))
                .toList();
        return each(
                h2("What is copied"),
                listing("By topic", List.of("Topic", "Copies", "Bytes"), topics),
                listing("By partition", List.of("Partition", "Bytes", "Change"), steps));
    }

    private static String size(List<Step> steps) {
        return new Workload(steps, List.of()).unsized().isEmpty()
                ? Phrases.bytes(Workload.bytesOf(steps))
                : "not known";
    }

    private String change(Step step) {
        return step.betweenDisks()
                ? "On broker " + step.sender() + ": "
                        + step.losses().get(0).disk().path() + " → "
                        + step.wish().path()
                : "Brokers " + state.partition(step.move()).replicas() + " → "
                        + step.move().replicas();
    }

    private static DomContent listing(String title, List<String> heading, List<List<String>> rows) {
        String count = rows.size() > MOST_LISTED
                ? "the largest " + MOST_LISTED + " of " + rows.size() + "; plan.json has all"
                : "" + rows.size();
        return details(
                        summary(title + " (" + count + ")"),
                        grid(Stream.concat(Stream.of(heading), rows.stream().limit(MOST_LISTED))
                                .toList()))
                .condAttr(rows.size() <= SHOWN_OPEN, "open", null);
    }

    /** The first row is the heading. */
    private static DomContent grid(List<List<String>> rows) {
        return Html.wide(
                String.join(", ", rows.get(0)),
                table(
                        tr(each(rows.get(0), cell -> th(cell))),
                        each(
                                rows.subList(1, rows.size()),
                                row -> tr(each(
                                        row,
                                        cell -> td(cell).withStyle(
                                                        cell.length() > 20
                                                                ? "overflow-wrap:anywhere"
                                                                : "white-space:nowrap"))))));
    }
}
