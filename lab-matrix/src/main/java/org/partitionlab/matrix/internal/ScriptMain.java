package org.partitionlab.matrix.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.partitionlab.cluster.CommandResult;
import org.partitionlab.cluster.LabCluster;
import org.partitionlab.cluster.LabClusterException;
import org.partitionlab.cluster.internal.KafkaLog;
import org.partitionlab.course.internal.commands.CourseCommands;
import org.partitionlab.course.internal.transcript.Normaliser;
import org.partitionlab.shell.internal.ClusterControl;
import org.partitionlab.shell.internal.Shell;
import org.partitionlab.support.internal.JsonFormat;
import org.partitionlab.support.internal.LabException;
import org.partitionlab.support.internal.OnExit;

/** The JVM of one {@link ScriptRun}. Its arguments are a folder and the script's own path. */
final class ScriptMain {
    static final String SCRIPT = "script.sh";
    static final String SETTINGS = "settings.json";
    static final String OUTPUT = "output.txt";
    static final String STATUS = "status.txt";

    private ScriptMain() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        // A killed lab cannot end this JVM itself.
        ProcessHandle.current().parent().ifPresent(lab -> {
            var unused = lab.onExit().thenRun(() -> System.exit(1));
        });
        Path folder = Path.of(args[0]);
        KafkaLog.sendTo(folder.resolve(KafkaLog.FILE_NAME));
        LabCluster.Builder builder = LabCluster.builder();
        JsonFormat.MAPPER
                .readTree(folder.resolve(SETTINGS).toFile())
                .properties()
                .forEach(own -> builder.setting(own.getKey(), own.getValue().asText()));
        try (LabCluster cluster = builder.start()) {
            new OnExit(cluster::close);
            run(cluster, folder, args[1]);
        } catch (LabClusterException | LabException e) {
            System.out.println(e.getMessage());
            System.exit(1);
        }
        System.exit(0);
    }

    private static void run(LabCluster cluster, Path folder, String name) throws IOException, InterruptedException {
        ClusterControl control = () -> cluster;
        try (Shell bash = new Shell(cluster.terminal().folder(), () -> control, CourseCommands.ALL, Shell.Use.PERSON)) {
            Files.copy(folder.resolve(SCRIPT), bash.home().resolve(SCRIPT));
            CommandResult result = bash.run(". \"$LAB_SHELL/" + SCRIPT + "\"", List.of(name), true);
            if (result.stdout().getBytes(UTF_8).length >= Shell.MOST_OUTPUT) {
                throw new LabException("The script printed more than 1 MB, which is the most that is compared.");
            }
            Normaliser normaliser = new Normaliser();
            normaliser.learn(cluster);
            Files.writeString(
                    folder.resolve(OUTPUT), normaliser.text(result.stdout().replace(bash.home() + "/", "")));
            Files.writeString(folder.resolve(STATUS), Integer.toString(result.exitStatus()));
        }
    }
}
