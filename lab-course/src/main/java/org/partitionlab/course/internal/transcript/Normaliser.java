package org.partitionlab.course.internal.transcript;

import static java.util.Objects.requireNonNull;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import org.partitionlab.cluster.LabCluster;
import org.partitionlab.course.internal.record.Entry;
import org.partitionlab.layout.Disk;
import org.partitionlab.layout.Layout;
import org.partitionlab.support.internal.ConsoleText;

/**
 * Replaces what is new in every run, and means nothing, with what a reader should see: the usual ports, a plain folder,
 * and placeholders for ids and times. Records and observations pass through it, so handouts and the matrix agree.
 */
public final class Normaliser {
    private static final int FIRST_BROKER_PORT = 9092;
    private static final String CONTROLLER = "localhost:9091";
    private static final String FOLDER = "/tmp/kafka";
    private static final Pattern TOPIC_ID = Pattern.compile("(TopicId: )[\\w-]{22}");
    private static final Pattern CLUSTER_ID = Pattern.compile("(Cluster ID: |cluster\\.id=)[\\w-]{22}");
    private static final Pattern TIME = Pattern.compile("((?:CreateTime|LogAppendTime): ?)\\d{13}");
    private static final Pattern LOG_TIME =
            Pattern.compile("\\d{4}-\\d\\d-\\d\\d[ T]\\d\\d:\\d\\d:\\d\\d(?:[.,]\\d+)?Z?");
    private static final Pattern MEMBER_ID = Pattern.compile("\\p{XDigit}{8}(?:-\\p{XDigit}{4}){3}-\\p{XDigit}{12}");

    private final Map<String, String> literals = new ConcurrentHashMap<>();

    /** Learns a cluster's addresses and folder. */
    public void learn(LabCluster cluster) {
        literals.put(requireNonNull(cluster.terminal().folder().getParent()).toString(), FOLDER);
        cluster.controllers()
                .ids()
                .forEach(id -> literals.put(cluster.controllers().address(id), CONTROLLER));
        for (int broker : cluster.brokerIds()) {
            literals.put(cluster.brokerAddress(broker), "localhost:" + (FIRST_BROKER_PORT + broker - 1));
        }
    }

    public String text(String text) {
        String plain = ConsoleText.withoutStackFrames(text);
        for (Map.Entry<String, String> literal : literals.entrySet()) {
            plain = plain.replace(literal.getKey(), literal.getValue());
        }
        plain = TOPIC_ID.matcher(plain).replaceAll("$1<topic-id>");
        plain = CLUSTER_ID.matcher(plain).replaceAll("$1<cluster-id>");
        plain = TIME.matcher(plain).replaceAll("$1<time>");
        plain = LOG_TIME.matcher(plain).replaceAll("<time>");
        return MEMBER_ID.matcher(plain).replaceAll("<id>");
    }

    public Entry entry(Entry entry) {
        if (entry instanceof Entry.Command command) {
            return new Entry.Command(
                    text(command.command()), text(command.input()), text(command.output()), command.exitStatus());
        } else if (entry instanceof Entry.File file) {
            return new Entry.File(file.name(), text(file.content()), file.byHand());
        } else if (entry instanceof Entry.Note note) {
            return new Entry.Note(text(note.text()));
        } else if (entry instanceof Entry.Call call && call.error() != null) {
            return new Entry.Call(call.what(), text(call.error()));
        } else if (entry instanceof Entry.Picture picture) {
            Layout before = picture.before();
            return new Entry.Picture(before == null ? null : layout(before), layout(picture.after()));
        }
        return entry;
    }

    private Layout layout(Layout layout) {
        return layout.with(layout.surroundings()
                .withDisks(layout.surroundings().disks().stream()
                        .map(disk -> new Disk(
                                disk.broker(), text(disk.path()), disk.failed(), disk.measured(), disk.replicas()))
                        .toList()));
    }
}
