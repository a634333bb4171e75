package org.partitionlab.rehearsal.internal.program;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.partitionlab.support.internal.Polling;

class InstanceTest {

    private final Ids ids = new Ids();
    private final List<String> printed = new CopyOnWriteArrayList<>();
    private ProgramOutput output;

    @TempDir
    Path folder;

    private Instance start(String command) throws IOException {
        output = new ProgramOutput(ids, folder);
        return new Instance(
                command,
                Map.of("GIVEN", "a 'b' $c"),
                folder,
                output,
                (id, standard) -> printed.add(id + " " + standard));
    }

    private void awaitPrinted(int count) {
        assertThat(Polling.every(Duration.ofMillis(10))
                        .atMost(Duration.ofMinutes(1))
                        .until(() -> printed.size() >= count))
                .as(output.lastLines())
                .isTrue();
    }

    @Test
    void onlyItsOutputIsATerminalSoNothingThatItIsGivenComesBackByItself() throws Exception {
        Instance instance =
                start("[ -t 1 ] && [ ! -t 0 ] && echo \"$GIVEN\" && read a && read b && echo $a >&2; cat; exit 7");
        List<String> given = List.of(ids.next("k"), ids.next("k"), ids.next("k"));

        given.forEach(instance::give);
        instance.closeInput();

        assertThat(instance.awaitExit(Duration.ofMinutes(1))).isTrue();
        instance.kill();
        assertThat(instance.exitStatus()).isEqualTo(7);
        assertThat(printed).containsExactlyInAnyOrder(given.get(0) + " false", given.get(2) + " true");
        assertThat(output.lastLines()).contains("a 'b' $c");
    }

    @Test
    void aKillReachesAChildThatHasLeftTheFamily() throws Exception {
        Path file = folder.resolve("pid");
        Instance instance =
                start("(perl -e 'use POSIX; setsid; $SIG{HUP} = \"IGNORE\"; open F, \">$ARGV[0]\"; print F $$; close F;"
                        + " $| = 1; print \"$ARGV[1]\\n\"; sleep 600' '" + file + "' " + ids.next("k") + " &); cat");
        awaitPrinted(1);

        ProcessHandle handle =
                ProcessHandle.of(Long.parseLong(Files.readString(file))).orElseThrow();
        assertThat(instance.processes()).isNotEmpty().doesNotContain(handle);

        instance.kill();

        // One that nobody has reaped yet has no command.
        assertThat(Polling.every(Duration.ofMillis(10))
                        .atMost(Duration.ofSeconds(30))
                        .until(() -> handle.info().command().isEmpty()))
                .isTrue();
    }

    @Test
    void onlyTheProcessWithTheConnectionIsAClient() throws Exception {
        try (ServerSocket broker = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            Set<Integer> ports = Set.of(broker.getLocalPort());
            Instance instance = start("bash -c 'exec 5<>/dev/tcp/127.0.0.1/" + broker.getLocalPort() + "; echo "
                    + ids.next("k") + "; read a' | cat");
            try {
                awaitPrinted(1);
                List<ProcessHandle> all = instance.processes();
                List<ProcessHandle> clients = Sockets.connected(all, ports);

                assertThat(all).hasSizeGreaterThan(1);
                assertThat(clients)
                        .singleElement()
                        .matches(client -> client.info().command().orElseThrow().endsWith("bash"));
                assertThat(Sockets.connected(all, Set.of(1))).isEmpty();
                if (Files.exists(Path.of("/usr/bin/lsof"))) {
                    assertThat(Sockets.byLsof(all, ports))
                            .containsExactly(clients.get(0).pid());
                }
            } finally {
                instance.kill();
            }
        }
    }
}
