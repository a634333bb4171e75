package org.partitionlab.shell.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.partitionlab.cluster.CommandResult;
import org.partitionlab.cluster.EmbeddedCluster;
import org.partitionlab.cluster.LabCluster;

/** Lines from tutorials, in bash, on a machine that has stand-ins for a Kafka and a docker of the user's own. */
@EmbeddedCluster(brokers = 1)
class PastesTest {
    private static final String STAND_IN = "the user's own ";

    private static final ShellCommand HASHCODE = new ShellCommand("hashcode TEXT", "", call -> {
        call.print(call.arguments().get(0).hashCode() + "\n");
        return 0;
    });

    @TempDir
    static Path own;

    private static LabCluster cluster;

    @BeforeAll
    static void installStandIns(LabCluster started) throws IOException {
        cluster = started;
        cluster.terminal().run("kafka-topics.sh --create --topic parcels").orThrow();
        for (String program : List.of("docker", "kubectl", "ssh", "sudo", "sh/bin/kafka-topics.sh")) {
            standIn(program, "/bin/sh");
        }
        // Kafka's own scripts are bash.
        for (String program : List.of("my kafka/kafka-topics.sh", "kafka/kafka-server-stop.sh", "kafka-notes.sh")) {
            standIn(program, "/usr/bin/env bash");
        }
    }

    private static void standIn(String name, String interpreter) throws IOException {
        Path file = own.resolve(name);
        Files.createDirectories(file.getParent());
        Files.writeString(file, "#!" + interpreter + "\necho \"" + STAND_IN + file.getFileName() + " $*\"\n");
        assertThat(file.toFile().setExecutable(true)).isTrue();
    }

    /** Bash 3.2 has no {@code command_not_found_handle}, so any bash does without it here. */
    private static CommandResult bash(String script) throws Exception {
        return bash("unset -f command_not_found_handle\n", script);
    }

    private static CommandResult bash(String first, String script) throws Exception {
        ClusterControl control = () -> cluster;
        try (Shell shell = new Shell(null, () -> control, List.of(HASHCODE), Shell.Use.PERSON)) {
            return shell.run(first + "OWN=$1 PATH=$1:$PATH\n" + script, List.of("bash", own.toString()), false);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "$ kafka-topics.sh --list",
                "$ bin/kafka-topics.sh --bootstrap-server localhost:9092 --list | grep parcels",
                "[kafka@host-1 bin]$ ./kafka-topics.sh --list",
                "me@MacBook kafka % bin/kafka-topics.sh --list",
                "MacBook-Pro:~ me$ kafka-topics --list",
                "MacBook-Pro:kafka me$ bin/kafka-topics.sh --list",
                "➜  kafka bin/kafka-topics.sh --list",
                "~ $ kafka-topics.sh --list",
                "I have no name!@kafka:/$ kafka-topics.sh --list",
                "$ kafka-topics.sh \\ --list",
                "root@host:~# kafka-topics --list",
                "bash-5.1$ docker exec broker kafka-topics --list",
                "$\u00A0kafka-topics.sh\u00A0--list",
                "$ kafka-topics.sh \u2013list\u00A0--topic \u201Cparcels\u201D",
                "kafka-topics.sh --list --topic \u201Cparcels\\|a b\u201D",
                "bin\\windows\\kafka-topics.bat --list"
            })
    void aToolRunsBehindAPrompt(String line) throws Exception {
        assertThat(bash(line).orThrow().stdout()).isEqualTo("parcels\n");
        assertThat(bash("", line).orThrow().stdout()).isEqualTo("parcels\n");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "docker exec -i localhost kafka-topics.sh --list",
                "sudo docker compose exec kafka-cluster kafka-topics --bootstrap-server localhost:9092 --list",
                "kubectl exec -it kafka-0 -n kafka-cluster -- bin/kafka-topics.sh --list",
                "docker exec -it broker \\ kafka-topics --list",
                "ssh admin@broker /opt/kafka/bin/kafka-topics.sh --list",
                "echo --list | xargs docker exec broker kafka-topics.sh",
                "/opt/not/there/kafka-topics.sh --list",
                "$OWN/sh/bin/kafka-topics.sh --list",
                "export KAFKA_HOME=$OWN/sh; \"${KAFKA_HOME}\"/bin/kafka-topics.sh --list",
                "TOOL=$OWN/sh/bin/kafka-topics.sh; JMX_PORT= $TOOL --list",
                "\"$(echo \"$OWN\")/my kafka/kafka-topics.sh\" --list",
                "find \"$OWN/my kafka\" -type f -exec {} --list ';'"
            })
    void aToolOfAnotherKafkaRunsOnTheLabWithANote(String line) throws Exception {
        CommandResult result = bash(line);

        assertThat(result.orThrow().stdout()).isEqualTo("parcels\n");
        assertThat(result.stderr()).startsWith("lab: ");
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
            $> bin/kafka-topics.sh --list => bin/kafka-topics.sh --list
            > bin/kafka-topics.sh --list => prompt
            lab> layout parcels => layout parcels
            kafka> kafka-topics.sh --list => prompt
            $> "$OWN/sh/bin/kafka-topics.sh" --list => prompt
            % kafka-topics.sh --list => % is a prompt
            me@host:~/kafka$ bin/kafka-topics.sh --list => looks like a prompt
            $> ./run.sh => prompt
            $ cat > plan.json => prompt
            [me@host bin]$ echo {} > plan.json => prompt
            C:\\kafka> kafka-topics.bat --list => prompt
            $kafka-topics.sh --list => leave out the $
            kafka-topics.sh --create > --topic crates > --partitions 3 => prompt of a continued line
            kafka-reassign-partitions.sh --verify --reassignment-json-file > plan.json => prompt of a continued line
            docker exec -it broker > kafka-topics --list => prompt
            kafka-topics.sh --describe --topic $EMPTY => --topic has no value
            bin/zookeeper-server-start.sh config/zookeeper.properties => needs no ZooKeeper
            docker exec broker zookeeper-shell localhost:2181 ls / => needs no ZooKeeper
            $ cd kafka => leave out the $
            bin/kafka-topic.sh --list => Did you mean kafka-topics.sh?
            kafak-topics.sh --list => Did you mean kafka-topics.sh?
            layuot => Did you mean layout?
            --topic crates => end that line with \\
            kafka-topics.sh --topic <name> --describe => <name> looks like a placeholder
            echo x > $KAFKA_HOME/bin/kafka-topics.sh => would empty the tool
            docker exec broker sh -c 'cd /opt; bin/kafka-topics.sh --delete --topic x' => kafka-topics.sh --delete
            docker exec broker kafka-server-stop.sh => the lab does not have it
            $OWN/docker exec broker kafka-topics.sh --list => Write docker without its folder
            env $OWN/sh/bin/kafka-topics.sh --list => Leave out its folder
            $OWN/kafka/kafka-server-stop.sh => the lab does not have it
            """)
    void whatCannotRunFailsWithItsCauseAndLeavesNoFile(String line, String cause) throws Exception {
        CommandResult result = bash(line + "\nls; hashcode a\n" + line);

        assertThat(result.stderr()).contains("lab: ", cause);
        assertThat(result.stdout()).isEqualTo("bin\n97\n");
        assertThat(result.exitStatus()).isNotZero();
        assertThat(own.resolve("sh/bin/kafka-topics.sh")).isNotEmptyFile();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "docker ps",
                "docker logs kafka-cluster --tail 5",
                "docker exec kafka-cluster ls /opt/kafka/bin/kafka-topics.sh",
                "docker run --name kafka-cluster --rm some-image",
                "docker cp broker:/opt/kafka/bin/kafka-topics.sh .",
                "kubectl exec kafka-cluster --namespace test -- df /dev/stdin",
                "sudo chmod +x bin/kafka-topics.sh",
                "kafka-notes.sh today"
            })
    void otherUsesOfTheUsersProgramsWork(String line) throws Exception {
        assertThat(bash(line).output()).isEqualTo(STAND_IN + line + "\n");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "cp /dev/null bin/kafka-topics.sh",
                "echo exit | tee bin/kafka-configs.sh >/dev/null",
                "rm bin/*",
                "rm -r *",
                "chmod -x bin/*",
                "rm -rf \"$KAFKA_HOME\"",
                "export PATH=$OWN/sh/bin",
                "cd \"$OWN/sh\"",
                "unset LAB_SHELL KAFKA_HOME"
            })
    void nothingTypedDisablesTheLabsCommands(String damage) throws Exception {
        assertThat(bash(damage + "\nhashcode a; kafka-topics.sh --list; bin/kafka-topics.sh --list")
                        .output())
                .isEqualTo("97\nparcels\nparcels\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"docker exec -i broker bash", "ssh broker"})
    void aScriptForAnotherMachineIsRefusedIfItRunsATool(String shell) throws Exception {
        CommandResult result =
                bash(shell + " <<EOF\nkafka-topics.sh --delete --topic x\nEOF\n" + shell + " <<EOF\nls\nEOF");

        assertThat(result.stderr()).startsWith("lab: nothing was run").hasLineCount(1);
        assertThat(result.stdout()).isEqualTo(STAND_IN + shell + "\n");
    }

    @Test
    void aReturnTrapFiresWhenItsOwnFunctionEnds() throws Exception {
        assertThat(bash("""
                        inner() { :; }
                        outer() { trap 'echo cleaned' RETURN; inner; echo worked; }
                        outer
                        """).output()).isEqualTo("worked\ncleaned\n");
    }

    @Test
    void theGuardChangesNothingForAnOrdinaryScript() throws Exception {
        CommandResult result = bash("""
                false | true; echo "${PIPESTATUS[@]}"
                echo one two; echo "$_"
                false; echo $?
                echo "$ a > bin/kafka-topics.sh"
                sorted=$(echo b > in; sort < in > out; cat out); echo "$sorted"
                [[ abc =~ a(.)c ]] && echo "${BASH_REMATCH[1]}"
                set -eux
                code() { hashcode "$1" > plan; }
                code a
                cat plan
                """);

        assertThat(result.orThrow().stdout()).isEqualTo("1 0\none two\ntwo\n1\n$ a > bin/kafka-topics.sh\nb\nb\n97\n");
        assertThat(result.stderr()).isEqualTo("+ code a\n+ hashcode a\n+ cat plan\n");
    }

    @Test
    void aRefusedLineEndsAScriptThatStopsAtErrors() throws Exception {
        CommandResult result = bash("set -e\n$> bin/kafka-topics.sh --list\necho went on");

        assertThat(result.exitStatus()).isEqualTo(2);
        assertThat(result.stdout()).isEmpty();
    }
}
