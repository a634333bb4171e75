package org.partitionlab.cli.internal;

import static picocli.CommandLine.Model.UsageMessageSpec.SECTION_KEY_COMMAND_LIST;
import static picocli.CommandLine.Model.UsageMessageSpec.SECTION_KEY_COMMAND_LIST_HEADING;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine;
import picocli.CommandLine.Help;
import picocli.CommandLine.Help.Column;
import picocli.CommandLine.Help.TextTable;

/** Lists the commands in {@code ./lab --help} under the readers whom they are for. */
final class CommandGroups {
    private static final String MORE = """

            A command's options and an example: lab COMMAND --help
            Tab completion in bash and zsh:     source <(./lab generate-completion)
            """;

    private final CommandLine lab;
    private final Map<String, List<CommandLine>> groups = new LinkedHashMap<>();

    CommandGroups(CommandLine lab) {
        this.lab = lab;
        lab.getHelpSectionMap().remove(SECTION_KEY_COMMAND_LIST_HEADING);
        lab.getHelpSectionMap()
                .put(SECTION_KEY_COMMAND_LIST, help -> help.subcommands().isEmpty() ? "" : list(help));
    }

    void add(String heading, Object... commands) {
        for (Object command : commands) {
            CommandLine line = new CommandLine(command);
            lab.addSubcommand(line);
            groups.computeIfAbsent(heading, first -> new ArrayList<>()).add(line);
        }
    }

    private String list(Help help) {
        StringBuilder text = new StringBuilder();
        groups.forEach((heading, commands) -> {
            TextTable table = TextTable.forColumns(
                    help.colorScheme(),
                    new Column(12, 2, Column.Overflow.SPAN),
                    new Column(88, 0, Column.Overflow.WRAP));
            table.indentWrappedLines = 0;
            commands.forEach(command -> table.addRowValues(
                    "@|bold " + command.getCommandName() + "|@",
                    command.getCommandSpec().usageMessage().description()[0]));
            text.append(help.createHeading("%n" + heading + "%n")).append(table);
        });
        return text + MORE;
    }
}
