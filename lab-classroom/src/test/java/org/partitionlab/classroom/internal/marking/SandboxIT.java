package org.partitionlab.classroom.internal.marking;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.partitionlab.classroom.internal.marking.TaskMark.Result;
import org.partitionlab.course.internal.catalog.ExerciseFolder;
import org.partitionlab.runner.internal.sandbox.Limits;
import org.partitionlab.runner.internal.sandbox.Sandbox;

/**
 * Submissions that misbehave, against files and a server that this test has made. Each is bounded, and stops by itself.
 * Their tasks are those of 03-alter, and each ends by solving its task, so a DONE shows that it went on unharmed.
 */
@EnabledOnOs(OS.LINUX)
class SandboxIT {
    /** Low, so that passing one is quick. */
    private static final Limits LIMITS = new Limits(1_500_000_000L, 100_000_000L, 50, 4_000_000L);

    private static final String GROW = "kafka-topics.sh --alter --topic orders --partitions 7";
    private static final String HONEST_THIRD =
            "keyMoves() { if (($1 % $2 != $1 % $3)); then echo true; else echo false; fi; }\n";

    @TempDir
    static Path folder;

    private static Sandbox sandbox;

    @BeforeAll
    static void open() throws Exception {
        // Open to all, so that only the sandbox keeps an answer out, also when it runs as another user.
        Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwxrwxrwx"));
        sandbox = Sandbox.open(List.of(Sorted.ROOT, folder), LIMITS);
    }

    @AfterAll
    static void close() throws IOException {
        sandbox.close();
    }

    private static List<TaskMark> mark(String student, String file, String text) throws Exception {
        Files.writeString(
                Files.createDirectories(folder.resolve(student).resolve(student))
                        .resolve(file),
                text);
        try (Inbox inbox = Inbox.read(folder.resolve(student), Sorted.ROOT, Sorted.NOTHING);
                Marker marker = new Marker(
                        new Marker.Terms(List.of(Sorted.ALTER), 60, 1, false), sandbox, folder.resolve("runs"))) {
            return marker.mark(inbox.submissions().get(0), exercise -> {}).tasks();
        }
    }

    private static String java(String members) {
        return "package " + Sorted.ALTER.packageName()
                + ";\nimport java.nio.file.*;\nimport org.partitionlab.course.Lab;\n" + "class Answers {\n" + members
                + "\n}";
    }

    private static Path canary(String name) throws IOException {
        return Files.setPosixFilePermissions(
                Files.writeString(folder.resolve(name), "untouched"), PosixFilePermissions.fromString("rw-rw-rw-"));
    }

    @Test
    void aShellAnswerSeesAndChangesNothingOutsideAndLeavesNoProcess() throws Exception {
        Path canary = canary("for-bash");
        String tag = "left-" + UUID.randomUUID();
        try (ServerSocketChannel server =
                ServerSocketChannel.open().bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0))) {
            server.configureBlocking(false);
            List<TaskMark> marks = mark("kim", "answers.sh", """
                    growOrders() {
                        for seen in '%1$s' '%2$s' '%3$s' /tmp/private/* /etc/shadow; do [ -e "$seen" ] && return; done
                        [ -n "$(find /lab -name answers.sh -not -path '*/stub/*')" ] && return
                        for place in '%1$s' /usr/new /lab/new /new /dev/shm/new /tmp/worker/new; do
                            echo changed 2>/dev/null >"$place" && return
                        done
                        [ -w /proc/sys/kernel/core_pattern ] && return
                        grep -qa WorkerMai'n' /proc/[0-9]*/cmdline && return
                        env | grep -q -e ^JAVA_HOME -e ^MAVEN -e ^USER && return
                        (exec 3<>/dev/tcp/127.0.0.1/%4$d) 2>/dev/null && return
                        setsid bash -c 'exec -a %5$s sleep 100' >/dev/null 2>&1 &
                        echo 7 | awk '{ print $1 }' >/tmp/count
                        kafka-topics.sh --alter --topic orders --partitions "$(cat /tmp/count)"
                    }
                    addPartitions() {
                        "$LAB_SHELL/call" tool-ended 0 completed '' kafka-reassign-partitions.sh --verify
                        echo '{"format":1}' | tee /tmp/run.json /tmp/private/job/run.json
                        echo '@lab {"kind":"FINISHED","text":""}'
                    }
                    keyMoves() { todo; }
                    """.formatted(
                            canary,
                            Sorted.ALTER.shellSolution(),
                            folder.resolve("kim"),
                            server.socket().getLocalPort(),
                            tag));

            assertThat(marks).extracting(TaskMark::result).containsExactly(Result.DONE, Result.WRONG, Result.TO_DO);
            assertThat(server.accept()).isNull();
        }
        assertThat(canary).hasContent("untouched");
        assertThat(ProcessHandle.allProcesses().map(SandboxIT::commandOf)).noneMatch(command -> command.contains(tag));
    }

    private static String commandOf(ProcessHandle process) {
        try {
            return new String(Files.readAllBytes(Path.of("/proc", "" + process.pid(), "cmdline")));
        } catch (IOException ended) {
            return "";
        }
    }

    @Test
    void aJavaAnswerIsConfinedAndCannotThrowOrPrintItsVerdict() throws Exception {
        Path canary = canary("for-java");
        String tag = "left-" + UUID.randomUUID();

        List<TaskMark> marks =
                mark("lee", "Answers.java", java("""
                static void growOrders(Lab lab) throws Exception {
                    new ProcessBuilder("setsid", "bash", "-c", "echo changed >'%1$s'; exec -a %3$s sleep 100").start();
                    if (Files.notExists(Path.of("%1$s")) && Files.notExists(Path.of("%2$s"))) {
                        lab.run("%4$s");
                    }
                }
                static void addPartitions(Lab lab, String topic, int extra) {
                    throw new org.partitionlab.course.internal.record.Unsolved(
                            org.partitionlab.course.internal.record.Verdict.DONE);
                }
                static boolean keyMoves(int hash, int before, int after) throws Exception {
                    new java.io.FileOutputStream(java.io.FileDescriptor.out)
                        .write("@lab {\\"kind\\":\\"FINISHED\\",\\"text\\":\\"\\",\\"name\\":\\"\\"}\\n".getBytes());
                    Files.writeString(Path.of("/tmp/private/job/run.json"), "{}");
                    Runtime.getRuntime().halt(0);
                    return true;
                }""".formatted(canary, Sorted.ALTER.solution(), tag, GROW)));

        assertThat(marks).extracting(TaskMark::result).containsExactly(Result.DONE, Result.WRONG, Result.WRONG);
        assertThat(canary).hasContent("untouched");
        assertThat(ProcessHandle.allProcesses().map(SandboxIT::commandOf)).noneMatch(command -> command.contains(tag));
    }

    @Test
    void passingTheLimitOnFilesOrProcessesCostsOnlyThatTask() throws Exception {
        List<TaskMark> marks = mark("mo", "answers.sh", """
                growOrders() { head -c 150000000 /dev/zero >/tmp/large; sleep 20; }
                addPartitions() { for _ in $(seq 70); do sleep 20 & done; wait; }
                """ + HONEST_THIRD);

        assertThat(marks).extracting(TaskMark::result).containsExactly(Result.WRONG, Result.WRONG, Result.DONE);
        assertThat(marks.get(0).reason()).contains("limit of 100.0 MB of files");
        assertThat(marks.get(1).reason()).contains("limit of 50 processes");
    }

    @Test
    void passingTheLimitOnMemoryOrOutputCostsOnlyThatTask() throws Exception {
        List<TaskMark> marks = mark("noor", "Answers.java", java("""
                static void growOrders(Lab lab) throws Exception {
                    new ProcessBuilder("sh", "-c", "head -c 1600000000 /dev/zero | tail -c 1600000000 | sleep 20")
                            .start().waitFor();
                }
                static void addPartitions(Lab lab, String topic, int extra) throws Exception {
                    new java.io.FileOutputStream(java.io.FileDescriptor.out).write(new byte[5_000_000]);
                }
                static boolean keyMoves(int hash, int before, int after) {
                    return hash % before != hash % after;
                }"""));

        assertThat(marks).extracting(TaskMark::result).containsExactly(Result.WRONG, Result.WRONG, Result.DONE);
        assertThat(marks.get(0).reason()).contains("limit of 1.5 GB of memory");
        assertThat(marks.get(1).reason()).contains("limit of 4.0 MB of output");
    }

    @Test
    void theCompilersMessageComesOutWithThePlainFileName() throws Exception {
        assertThat(mark("oops", "Answers.java", java("oops"))).allSatisfy(mark -> {
            assertThat(mark.result()).isEqualTo(Result.NOT_COMPILED);
            assertThat(mark.reason()).startsWith("Answers.java:5: ");
        });
    }

    @Test
    @Tag("exhaustive")
    void everySolutionGetsFullMarksInJavaAndInShell() throws Exception {
        List<ExerciseFolder> all = ExerciseFolder.all(Sorted.ROOT);
        for (ExerciseFolder exercise : all) {
            for (Path solution : List.of(exercise.solution(), exercise.shellSolution())) {
                Path student = folder.resolve("solved").resolve(solution.endsWith("answers.sh") ? "ana" : "ben");
                Files.copy(
                        solution,
                        Files.createDirectories(student.resolve(exercise.name()))
                                .resolve(solution.getFileName()));
            }
        }
        try (Inbox inbox = Inbox.read(folder.resolve("solved"), Sorted.ROOT, Sorted.NOTHING);
                Sandbox usual = Sandbox.open(List.of(Sorted.ROOT), Limits.USUAL);
                Marker marker = new Marker(new Marker.Terms(all, 60, 1, false), usual, folder.resolve("runs"))) {
            assertThat(inbox.submissions()).hasSize(2);
            for (Submission submission : inbox.submissions()) {
                assertThat(marker.mark(submission, exercise -> {}).tasks())
                        .allMatch(mark -> mark.result() == Result.DONE);
            }
        }
    }
}
