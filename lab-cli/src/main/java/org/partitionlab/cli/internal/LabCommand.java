package org.partitionlab.cli.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.partitionlab.cluster.LabCluster;
import org.partitionlab.cluster.LabClusterException;
import org.partitionlab.course.internal.ExerciseFolder;
import org.partitionlab.layout.internal.LabException;
import org.partitionlab.layout.internal.Spelling;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** {@code ./lab}. Results go to standard output; progress and errors go to standard error. */
@Command(
        name = "lab",
        description = "Partition Lab: a hands-on course in Apache Kafka's partition operations.",
        mixinStandardHelpOptions = true,
        scope = ScopeType.INHERIT,
        sortOptions = false,
        usageHelpWidth = 100,
        versionProvider = LabCommand.Version.class,
        subcommands = {
            ListCommand.class,
            RunCommand.class,
            WatchCommand.class,
            HintCommand.class,
            ResetCommand.class,
            UpCommand.class,
            HandoutsCommand.class,
            InitCommand.class,
            GradeCommand.class,
            MatrixCommand.class,
            ShowCommand.class,
            PlanCommand.class,
            LintCommand.class,
            ApplyCommand.class,
            AutoComplete.GenerateCompletion.class
        })
public final class LabCommand {
    /** The exit status of a command that could not run at all. */
    static final int COULD_NOT_RUN = 2;

    private final InputStream in;

    private LabCommand(InputStream in) {
        this.in = in;
    }

    InputStream in() {
        return in;
    }

    public static void main(String[] args) {
        // Libraries log through java.util.logging here, and a command's own messages say all that its user needs.
        java.util.logging.LogManager.getLogManager().reset();
        System.exit(commandLine()
                .setOut(new PrintWriter(new OutputStreamWriter(new FileOutputStream(FileDescriptor.out), UTF_8), true))
                .setErr(new PrintWriter(new OutputStreamWriter(new FileOutputStream(FileDescriptor.err), UTF_8), true))
                .execute(args));
    }

    public static CommandLine commandLine() {
        return commandLine(System.in);
    }

    static CommandLine commandLine(InputStream in) {
        return new CommandLine(new LabCommand(in))
                .registerConverter(ClusterOptions.Address.class, ClusterOptions.Address::new)
                .setColorScheme(CommandLine.Help.defaultColorScheme(
                        Tty.coloured() ? CommandLine.Help.Ansi.ON : CommandLine.Help.Ansi.OFF))
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExpandAtFiles(false)
                .setParameterExceptionHandler(LabCommand::misuse)
                .setExecutionExceptionHandler((problem, command, parsed) -> failure(problem, command));
    }

    /** The course that the launcher belongs to. */
    static Path root() {
        Path root = Path.of(System.getProperty("lab.root", "")).toAbsolutePath().normalize();
        if (!Files.isDirectory(root.resolve("exercises"))) {
            throw new LabException("This command needs the course, and " + root + " has no exercises folder.");
        }
        return root;
    }

    /** The course, for a command that needs its solutions. */
    static Path rootWithSolutions() {
        if (!Files.isDirectory(root().resolve("solutions"))) {
            throw new LabException(
                    "This command needs the solutions, which a student's copy of the course does not have.");
        }
        return root();
    }

    /** The exercises with these names, in the course's order; all of them if none is named. */
    static List<ExerciseFolder> exercises(List<String> names) {
        List<ExerciseFolder> named =
                names.stream().map(name -> ExerciseFolder.named(root(), name)).toList();
        return ExerciseFolder.all(root()).stream()
                .filter(exercise -> named.isEmpty() || named.contains(exercise))
                .toList();
    }

    private static int misuse(ParameterException problem, String[] args) {
        CommandLine command = problem.getCommandLine();
        command.getErr().println("lab: " + problem.getMessage());
        if (problem instanceof UnmatchedArgumentException unmatched
                && !unmatched.getUnmatched().isEmpty()) {
            String given = unmatched.getUnmatched().get(0).replaceFirst("=.*", "");
            Set<String> known = given.startsWith("-")
                    ? command.getCommandSpec().optionsMap().keySet()
                    : command.getSubcommands().keySet();
            Spelling.nearest(given, known).ifPresent(near -> command.getErr().println("Did you mean " + near + "?"));
        }
        command.getErr().println("See: " + command.getCommandSpec().qualifiedName() + " --help");
        return COULD_NOT_RUN;
    }

    private static int failure(Exception problem, CommandLine command) throws Exception {
        if (problem instanceof InterruptedException) {
            command.getErr().println("lab: interrupted.");
        } else if (problem instanceof LabException || problem instanceof LabClusterException) {
            command.getErr().println("lab: " + problem.getMessage());
        } else if (problem instanceof IOException || problem instanceof UncheckedIOException) {
            command.getErr().println("lab: " + problem.getClass().getSimpleName() + ": " + problem.getMessage());
        } else {
            command.getErr().println("lab: this is a defect of the lab. Please report it.");
            problem.printStackTrace(command.getErr());
        }
        return COULD_NOT_RUN;
    }

    static final class Version implements IVersionProvider {
        @Override
        public String[] getVersion() throws IOException {
            try (InputStream in = requireNonNull(LabCommand.class.getResourceAsStream("version.txt"))) {
                return new String[] {
                    "Partition Lab " + new String(in.readAllBytes(), UTF_8).strip() + ", with Kafka "
                            + LabCluster.kafkaVersion()
                };
            }
        }
    }
}
