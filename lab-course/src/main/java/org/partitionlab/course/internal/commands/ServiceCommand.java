package org.partitionlab.course.internal.commands;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import org.partitionlab.cluster.LabCluster;
import org.partitionlab.cluster.internal.terminal.Refusal;
import org.partitionlab.cluster.internal.terminal.WorkingFolder;
import org.partitionlab.course.clients.ClientFailure;
import org.partitionlab.course.clients.Service;
import org.partitionlab.shell.internal.ClusterControl;
import org.partitionlab.support.internal.ConsoleText;
import org.partitionlab.support.internal.LabException;
import org.partitionlab.support.internal.Phrases;

/**
 * The shell's command for a {@link Service}: a consumer group that a reader starts, feeds and restarts, and that counts
 * for them.
 */
record ServiceCommand(LabCluster cluster, Services services, Path folder) {
    private static final int MOST_RECORDS = 100_000;
    private static final int MOST_INSTANCES = 12;
    private static final String USAGE = """
            write one of these:
            service start GROUP TOPIC [FILE]   Start one more consumer, with the settings in the file.
                --work-ms N                    It takes so long for each record.
                --commit-first                 It commits each batch before the work.
                --crash-after N                It crashes after so many records.
            service restart GROUP N [FILE]     Stop instance N, and start it again.
            service pause|resume|stop GROUP
            service feed TOPIC RECORDS         Write numbered records, to each partition in turn.""";

    static String output(List<String> arguments, ClusterControl control, Path folder) throws Refusal, IOException {
        if (!(control instanceof CourseCommands.Replaceable walkthrough)) {
            throw new LabException("service works only in the shell of ./lab try EXERCISE --walkthrough.");
        }
        try {
            return new ServiceCommand(control.cluster(), walkthrough.services(), folder)
                    .run(new ArrayList<>(arguments));
        } catch (ClientFailure e) {
            throw new LabException(String.valueOf(e.getMessage()), e);
        }
    }

    private String run(List<String> words) throws Refusal, IOException {
        String verb = words.isEmpty() ? "" : words.remove(0);
        Service.Habits habits = verb.equals("start") ? habitsIn(words) : Service.Habits.QUICK;
        switch (verb + " " + words.size()) {
            case "start 2", "start 3" -> {
                Service service = findOrAdd(words.get(0), words.get(1))
                        .with(settingsIn(words))
                        .with(habits);
                int instances = service.shares().size() + 1;
                if (instances > MOST_INSTANCES) {
                    throw new LabException("a service has at most " + MOST_INSTANCES + " instances.");
                }
                return after(service, () -> service.scaleTo(instances));
            }
            case "restart 2", "restart 3" -> {
                int instance = number(words.get(1));
                Service service = services.named(words.get(0));
                if (words.size() == 3) {
                    service.with(settingsIn(words));
                }
                return after(service, () -> service.restart(instance));
            }
            case "resume 1" -> {
                return after(services.named(words.get(0)), () -> {});
            }
            case "pause 1" -> {
                services.named(words.get(0)).pause();
                return words.get(0) + " does not poll until it is resumed.\n";
            }
            case "stop 1" -> {
                services.named(words.get(0)).stop();
                return words.get(0) + " is stopped.\n";
            }
            case "feed 2" -> {
                return feed(words.get(0), number(words.get(1)));
            }
            default -> throw new LabException(USAGE);
        }
    }

    private String feed(String topic, int records) {
        services.feed(cluster, topic).write(records);
        return "Wrote " + Phrases.count(records, "record", "records") + " to " + topic + ".\n"
                + services.stream()
                        .filter(service -> service.topic().equals(topic)
                                && !service.isPaused()
                                && !service.shares().isEmpty())
                        .map(service -> after(service, () -> {}))
                        .collect(joining());
    }

    /** Waits until the group is quiet again, and says what it has done. */
    private String after(Service service, Runnable change) {
        String trouble = "";
        try {
            service.resume();
            change.run();
            service.awaitStable();
            service.awaitCaughtUp();
        } catch (ClientFailure e) {
            trouble = ConsoleText.wrap(String.valueOf(e.getMessage()), 0);
        }
        int all = services.feed(cluster, service.topic()).ledger().size();
        SortedMap<Integer, Integer> shares = service.shares();
        String instances = shares.isEmpty()
                ? "No instance is running."
                : shares.entrySet().stream()
                                .map(share -> "instance " + share.getKey() + " has " + share.getValue())
                                .collect(joining(", ", "Partitions: ", "."))
                        + " Revoked meanwhile: " + service.countRevoked() + ".";
        return trouble + service.group() + " has handled "
                + (all - service.missing().size()) + " of " + all + " records, and "
                + service.handled().doubled().size() + " of them more than once.\n" + instances + "\n";
    }

    private Service findOrAdd(String group, String topic) {
        if (cluster.layout().partitions(topic).isEmpty()) {
            throw new LabException("there is no topic " + topic + ". Create it first.");
        }
        if (services.stream().noneMatch(service -> service.group().equals(group))) {
            services.add(new Service(
                    cluster, group, topic, services.feed(cluster, topic).ledger()));
        }
        if (!services.named(group).topic().equals(topic)) {
            throw new LabException(
                    group + " reads " + services.named(group).topic() + ". For " + topic + ", take another group.");
        }
        return services.named(group);
    }

    private Map<String, String> settingsIn(List<String> words) throws Refusal, IOException {
        if (words.size() < 3) {
            return Map.of();
        }
        return ClientFile.CONSUMER.read(new WorkingFolder(folder).readable(words.get(2)), leftOut -> {
            throw new LabException(leftOut + " Take it out of the file.");
        });
    }

    /** Takes the options out of the words. */
    private static Service.Habits habitsIn(List<String> words) {
        Duration work = Duration.ofMillis(option(words, "--work-ms"));
        return new Service.Habits(value -> work, words.remove("--commit-first"), option(words, "--crash-after"));
    }

    private static int option(List<String> words, String name) {
        int at = words.indexOf(name);
        if (at < 0) {
            return 0;
        }
        words.remove(at);
        return number(at < words.size() ? words.remove(at) : "");
    }

    private static int number(String word) {
        if (!word.matches("\\d{1,6}") || Integer.parseInt(word) > MOST_RECORDS) {
            throw new LabException("\"" + word + "\" is not a number from 0 to 100000.");
        }
        return Integer.parseInt(word);
    }
}
