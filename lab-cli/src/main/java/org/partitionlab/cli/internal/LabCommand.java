package org.partitionlab.cli.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.partitionlab.cli.internal.common.LabContext;
import org.partitionlab.cli.internal.common.Subcommand;
import org.partitionlab.cli.internal.instructor.CheckCommand;
import org.partitionlab.cli.internal.instructor.GradeCommand;
import org.partitionlab.cli.internal.instructor.HandoutsCommand;
import org.partitionlab.cli.internal.instructor.InitCommand;
import org.partitionlab.cli.internal.instructor.NewCommand;
import org.partitionlab.cli.internal.planner.ApplyCommand;
import org.partitionlab.cli.internal.planner.ClusterOptions;
import org.partitionlab.cli.internal.planner.LintCommand;
import org.partitionlab.cli.internal.planner.PlanCommand;
import org.partitionlab.cli.internal.planner.ShowCommand;
import org.partitionlab.cli.internal.shell.DrillCommand;
import org.partitionlab.cli.internal.shell.TryCommand;
import org.partitionlab.cli.internal.shell.UpCommand;
import org.partitionlab.cli.internal.student.DoctorCommand;
import org.partitionlab.cli.internal.student.HandInCommand;
import org.partitionlab.cli.internal.student.HintCommand;
import org.partitionlab.cli.internal.student.ListCommand;
import org.partitionlab.cli.internal.student.OfflineCommand;
import org.partitionlab.cli.internal.student.ResetCommand;
import org.partitionlab.cli.internal.student.RunCommand;
import org.partitionlab.cli.internal.student.WatchCommand;
import org.partitionlab.cli.internal.versions.DiffCommand;
import org.partitionlab.cli.internal.versions.MatrixCommand;
import org.partitionlab.cli.internal.versions.SurviveCommand;
import org.partitionlab.cli.internal.versions.UpgradeCommand;
import org.partitionlab.cluster.LabCluster;
import org.partitionlab.cluster.LabClusterException;
import org.partitionlab.support.internal.Causes;
import org.partitionlab.support.internal.DiskSpace;
import org.partitionlab.support.internal.FullDiskException;
import org.partitionlab.support.internal.HeapAdvice;
import org.partitionlab.support.internal.LabException;
import org.partitionlab.support.internal.Phrases;
import org.partitionlab.support.internal.Resources;
import org.partitionlab.support.internal.Spelling;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.TypeConversionException;
import picocli.CommandLine.UnmatchedArgumentException;

/** {@code ./lab}. Results go to standard output; progress and errors go to standard error. */
@Command(
        name = "lab",
        description = "Partition Lab: a hands-on course in Apache Kafka's partition operations.",
        mixinStandardHelpOptions = true,
        scope = ScopeType.INHERIT,
        sortOptions = false,
        usageHelpWidth = 100,
        versionProvider = LabCommand.Version.class)
public record LabCommand(LabContext context) implements Subcommand.Lab {
    /** The exit status of a command that could not run at all. */
    static final int COULD_NOT_RUN = 2;

    @Override
    public CommandLine withInput(InputStream in) {
        return commandLine(context.withInput(in));
    }

    public static void main(String[] args) {
        // Libraries log through java.util.logging here, and a command's own messages say all that its user needs.
        java.util.logging.LogManager.getLogManager().reset();
        DiskSpace.unusedVariable().ifPresent(System.err::println);
        System.exit(commandLine(LabContext.fromLauncher())
                .setOut(new PrintWriter(new OutputStreamWriter(new FileOutputStream(FileDescriptor.out), UTF_8), true))
                .setErr(new PrintWriter(new OutputStreamWriter(new FileOutputStream(FileDescriptor.err), UTF_8), true))
                .execute(args));
    }

    public static CommandLine commandLine(LabContext context) {
        CommandLine lab = new CommandLine(new LabCommand(context));
        CommandGroups groups = new CommandGroups(lab);
        groups.add(
                "Learn: take the course",
                new DoctorCommand(),
                new ListCommand(),
                new TryCommand(),
                new RunCommand(),
                new WatchCommand(),
                new HintCommand(),
                new ResetCommand(),
                new DrillCommand(),
                new HandInCommand(),
                new UpCommand(),
                new OfflineCommand());
        groups.add(
                "Teach: run a class, and write exercises",
                new HandoutsCommand(),
                new InitCommand(),
                new GradeCommand(),
                new NewCommand(),
                new CheckCommand());
        groups.add(
                "Operate: rebalance and upgrade your own Kafka, and test your own programs",
                new ShowCommand(),
                new PlanCommand(),
                new LintCommand(),
                new ApplyCommand(),
                new SurviveCommand(),
                new UpgradeCommand(),
                new DiffCommand(),
                new MatrixCommand());
        CommandLine completion = new CommandLine(new AutoComplete.GenerateCompletion());
        completion.getCommandSpec().usageMessage().hidden(true);
        return lab.addSubcommand(completion)
                .registerConverter(ClusterOptions.Address.class, ClusterOptions.Address::new)
                .registerConverter(int.class, wholeNumber(Integer::valueOf))
                .registerConverter(Integer.class, wholeNumber(Integer::valueOf))
                .registerConverter(long.class, wholeNumber(Long::valueOf))
                .registerConverter(Long.class, wholeNumber(Long::valueOf))
                .setColorScheme(CommandLine.Help.defaultColorScheme(
                        context.coloured() ? CommandLine.Help.Ansi.ON : CommandLine.Help.Ansi.OFF))
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExpandAtFiles(false)
                .setExecutionStrategy(LabCommand::execute)
                .setParameterExceptionHandler(LabCommand::misuse)
                .setExecutionExceptionHandler((problem, command, parsed) -> failure(problem, command));
    }

    /** Picocli would name the Java type. */
    private static <T> ITypeConverter<T> wholeNumber(Function<String, T> parse) {
        return given -> {
            try {
                return parse.apply(given);
            } catch (NumberFormatException e) {
                throw new TypeConversionException("'" + given + "' is not a whole number");
            }
        };
    }

    private static int execute(ParseResult parsed) {
        CommandLine command = parsed.commandSpec().commandLine();
        int status;
        try {
            status = new CommandLine.RunLast().execute(parsed);
        } catch (OutOfMemoryError e) {
            command.getErr()
                    .println("lab: Java ran out of memory, at "
                            + Phrases.bytes(Runtime.getRuntime().maxMemory())
                            + ". " + HeapAdvice.forAtLeast(8L << 30));
            return COULD_NOT_RUN;
        }
        if (command.getOut().checkError()) {
            command.getErr()
                    .println("lab: the output could not be written, and is not complete. The disk may be full.");
            return COULD_NOT_RUN;
        }
        return status;
    }

    /** Java gives a file's name and leaves the reason out, for the two most common ones. */
    private static String sentenceFor(Throwable problem) {
        if (Causes.root(problem) instanceof FileSystemException failed) {
            String reason = failed instanceof AccessDeniedException
                    ? "Permission denied"
                    : failed instanceof NoSuchFileException
                            ? "There is no such file or folder"
                            : Objects.requireNonNullElse(
                                    failed.getReason(), failed.getClass().getSimpleName());
            return "Cannot use " + failed.getFile() + ": " + reason + ".";
        }
        return "A file could not be read or written: " + Causes.root(problem).getMessage();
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
            Spelling.didYouMean(given, known).strip().lines().forEach(command.getErr()::println);
        }
        command.getErr().println("See: " + command.getCommandSpec().qualifiedName() + " --help");
        return COULD_NOT_RUN;
    }

    private static int failure(Exception problem, CommandLine command) throws Exception {
        // A LabException has a cause of its own, such as a mistake in the input, whatever the state of the disk.
        Optional<String> fullDisk = FullDiskException.behind(problem)
                .or(() -> problem instanceof LabException ? Optional.empty() : DiskSpace.temporaryFull());
        if (problem instanceof InterruptedException) {
            command.getErr().println("lab: interrupted.");
        } else if (fullDisk.isPresent()) {
            command.getErr().println("lab: " + fullDisk.get());
        } else if (problem instanceof LabException || problem instanceof LabClusterException) {
            command.getErr().println("lab: " + problem.getMessage());
        } else if (problem instanceof IOException || problem instanceof UncheckedIOException) {
            command.getErr().println("lab: " + sentenceFor(problem));
        } else {
            command.getErr().println("lab: this is a defect of the lab. Please report it.");
            problem.printStackTrace(command.getErr());
        }
        return COULD_NOT_RUN;
    }

    static final class Version implements IVersionProvider {
        @Override
        public String[] getVersion() throws IOException {
            String own = Resources.text(LabCommand.class, "version.txt").strip();
            return new String[] {"Partition Lab " + own + ", with Kafka " + LabCluster.kafkaVersion()};
        }
    }
}
