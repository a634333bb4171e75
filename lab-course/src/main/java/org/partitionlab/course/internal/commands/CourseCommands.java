package org.partitionlab.course.internal.commands;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.partitionlab.cluster.LabCluster;
import org.partitionlab.course.clients.Transaction;
import org.partitionlab.shell.internal.Call;
import org.partitionlab.shell.internal.ClusterCommand;
import org.partitionlab.shell.internal.ClusterCommands;
import org.partitionlab.shell.internal.ClusterControl;
import org.partitionlab.shell.internal.FaultCommands;
import org.partitionlab.shell.internal.SettingLines;
import org.partitionlab.shell.internal.ShellCommand;
import org.partitionlab.support.internal.LabException;
import org.partitionlab.support.internal.Phrases;

/** What lessons and drills need in a shell, besides its own commands. */
public final class CourseCommands {

    /** For a drill, whose {@code help} lists it. */
    public static final ShellCommand APPS = ShellCommand.onCluster(
            "apps [stop|start]",
            "Show how the applications are doing, stop them, or start them.",
            CourseCommands::apps);

    /** {@code help} leaves out those that only a lesson's text leads to. */
    public static final List<ShellCommand> ALL = Stream.concat(
                    Stream.of(
                            new ShellCommand(
                                    "hashcode TEXT", "Print Java's hashCode() of a text.", CourseCommands::hashOf),
                            ShellCommand.onCluster("backfill", "", CourseCommands::backfill),
                            ShellCommand.onCluster("transact", "", CourseCommands::transact),
                            ShellCommand.onCluster("service", "", ServiceCommand::output),
                            ShellCommand.onCluster("new-cluster", "", CourseCommands::newCluster),
                            ShellCommand.onCluster("apps", "", CourseCommands::apps)),
                    FaultCommands.FOR_REPAIRS.stream()
                            .map(command -> new ShellCommand(command.usage(), "", command.body())))
            .toList();

    /** A control on which {@code new-cluster} and {@code service} work. */
    public interface Replaceable extends ClusterControl {
        /** Goes on with a new, empty cluster. */
        void replace(Consumer<LabCluster.Builder> changes);

        Services services();
    }

    /** A control on which {@code apps} works. */
    public interface WithApplications extends ClusterControl {
        /** Shows, stops or starts a drill's applications, and returns what to print. */
        String applications(String verb);
    }

    private CourseCommands() {}

    /** The shell's or the course's command of this name, if it can run without bash. */
    public static Optional<ClusterCommand> onCluster(String name) {
        return Stream.concat(ALL.stream(), ClusterCommands.ALL.stream())
                .filter(command -> command.name().equals(name) && command.body() instanceof ClusterCommand)
                .map(command -> (ClusterCommand) command.body())
                .findFirst();
    }

    private static int hashOf(Call call) {
        if (call.arguments().size() != 1) {
            throw new LabException("write one text after hashcode, as in: hashcode billing");
        }
        call.print(call.arguments().get(0).hashCode() + "\n");
        return 0;
    }

    private static String apps(List<String> arguments, ClusterControl control, Path folder) {
        String verb = arguments.isEmpty() ? "status" : String.join(" ", arguments);
        if (!verb.matches("status|stop|start")) {
            throw new LabException("write apps, apps stop or apps start.");
        }
        return control instanceof WithApplications drill ? drill.applications(verb) : noApplications(verb);
    }

    /** What {@code apps} does where there are none. */
    @SuppressWarnings("DoNotCallSuggester") // It stands in for a function that returns.
    public static String noApplications(String verb) {
        throw new LabException("there are no applications that you can watch or stop here. A drill has them until its"
                + " check, and so does a task that names this command.");
    }

    private static String backfill(List<String> arguments, ClusterControl control, Path folder) {
        Backfill backfill = Backfill.of(arguments);
        backfill.writeTo(control.cluster());
        return "Wrote " + Phrases.count(backfill.records(), "record", "records") + " to " + backfill.topic() + "-0.\n";
    }

    private static String transact(List<String> arguments, ClusterControl control, Path folder) {
        if (arguments.size() != 4
                || !arguments.get(2).matches("[1-9]\\d{0,4}")
                || !arguments.get(3).matches("commit|abort|leave-open")) {
            throw new LabException(
                    "write transact ID TOPIC RECORDS commit|abort|leave-open, as in: transact shop orders 3 commit");
        }
        String topic = arguments.get(1);
        if (control.cluster().layout().find(topic, 0).isEmpty()) {
            throw new LabException("there is no topic " + topic + ". Create it first.");
        }
        int records = Integer.parseInt(arguments.get(2));
        var ending = Transaction.Ending.valueOf(
                arguments.get(3).toUpperCase(Locale.ROOT).replace('-', '_'));
        Transaction.write(control.cluster(), arguments.get(0), topic, records, ending);
        return "Wrote " + Phrases.count(records, "record", "records") + " to " + topic + "-0 in a transaction, and "
                + switch (ending) {
                    case COMMIT -> "committed it.\n";
                    case ABORT -> "aborted it.\n";
                    case LEAVE_OPEN -> "left it open.\n";
                };
    }

    private static String newCluster(List<String> arguments, ClusterControl control, Path folder) {
        if (arguments.isEmpty() || !arguments.get(0).matches("\\d{1,2}")) {
            throw new LabException(
                    "write the number of brokers, and then any settings: new-cluster 1 num.partitions=3");
        }
        if (!(control instanceof Replaceable walkthrough)) {
            throw new LabException("new-cluster works only in the shell of ./lab try EXERCISE --walkthrough.");
        }
        int brokers = Integer.parseInt(arguments.get(0));
        walkthrough.replace(SettingLines.forCluster(arguments.subList(1, arguments.size()))
                .andThen(builder -> builder.brokers(brokers)));
        return "A new, empty cluster with " + Phrases.count(brokers, "broker", "brokers") + " is running.\n";
    }
}
