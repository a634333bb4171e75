package org.partitionlab.runner.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.partitionlab.course.internal.record.Entry;
import org.partitionlab.course.internal.record.Section;
import org.partitionlab.support.internal.ConsoleText;

/** Most of a walkthrough's commands run with no shell, but a handout's reader types them into bash. */
final class TypedCommands {
    private TypedCommands() {}

    /** The quick twin of lab-handouts' TypeAlongIT: bash parses each command of the walkthrough, and runs none. */
    static void requireBashAccepts(JobResult result) throws IOException, InterruptedException {
        if (result instanceof JobResult.Ran ran) {
            for (Section walkthrough :
                    ran.run().section(Section.WALKTHROUGH).stream().toList()) {
                for (Entry entry : walkthrough.transcript()) {
                    if (entry instanceof Entry.Command command) {
                        assertThat(complaintAbout(ConsoleText.typed(command.command(), command.input())))
                                .as(command.command())
                                .isEmpty();
                    }
                }
            }
        }
    }

    private static String complaintAbout(String typed) throws IOException, InterruptedException {
        Process bash = new ProcessBuilder("bash", "-n", "-c", typed)
                .redirectErrorStream(true)
                .start();
        String complaint = new String(bash.getInputStream().readAllBytes(), UTF_8);
        return bash.waitFor() == 0 ? complaint : "It is refused. " + complaint;
    }
}
