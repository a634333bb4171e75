package org.partitionlab.cli.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.partitionlab.support.internal.Folders;

/** The package, unpacked as a user would, and the processes that are started from it. */
record Installed(Path home, Path temporary) {

    /**
     * The tests of one JVM share a package, and so the class data archives that are made from it. They are under {@code
     * target}, since an archive may still be written when the last test has ended.
     */
    private static final Path SHARED =
            Path.of("target", System.getProperty("lab.installed", "installed")).toAbsolutePath();

    private static boolean unpacked;

    /** What its processes print, and their temporary files, go into this folder. No test may change the package. */
    static synchronized Installed in(Path folder) throws Exception {
        Path home = SHARED.resolve("un packed");
        if (!unpacked) {
            Folders.delete(SHARED);
            assertThat(new ProcessBuilder("tar", "xzf", System.getProperty("lab.package"), "--strip-components=1")
                            .directory(Files.createDirectories(home).toFile())
                            .inheritIO()
                            .start()
                            .waitFor())
                    .isZero();
            unpacked = true;
        }
        return new Installed(home, Files.createDirectories(folder.resolve("tmp")));
    }

    /** A new one with these exercises, beside the temporary folder. */
    Path studentsCopy(String name, String exercises) throws Exception {
        lab(temporary.getParent(), "init", name, "--exercise", exercises).endsWith(0);
        return temporary.resolveSibling(name);
    }

    /** Below the ports that lab clusters choose for themselves, and those of outgoing connections. */
    static int freePorts() {
        return IntStream.iterate(10_000 + new Random().nextInt(900) * 10, port -> port + 10)
                .filter(first -> IntStream.range(first, first + 4).allMatch(port -> {
                    try (ServerSocket probe = new ServerSocket(port, 1, InetAddress.getLoopbackAddress())) {
                        return probe.isBound();
                    } catch (IOException inUse) {
                        return false;
                    }
                }))
                .findFirst()
                .orElseThrow();
    }

    Running lab(Path directory, Object... args) throws IOException {
        return start(
                directory,
                Stream.concat(Stream.of(home.resolve("bin/lab")), Stream.of(args))
                        .toArray());
    }

    Running start(Path directory, Object... command) throws IOException {
        Path log = Files.createTempFile(temporary.getParent(), "output", ".txt");
        ProcessBuilder builder =
                new ProcessBuilder(Stream.of(command).map(String::valueOf).toList());
        builder.environment()
                .put("PATH", Path.of(System.getProperty("lab.maven")).getParent() + ":" + System.getenv("PATH"));
        builder.environment().put("MAVEN_ARGS", "-o -Dmaven.repo.local=" + System.getProperty("lab.repository"));
        builder.environment().put("XDG_CACHE_HOME", SHARED.resolve("cache").toString());
        builder.environment()
                .put("XDG_DATA_HOME", temporary.resolveSibling("share").toString());
        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        builder.environment().put("JAVA_TOOL_OPTIONS", "-Djava.io.tmpdir=" + temporary);
        return new Running(
                builder.directory(directory.toFile())
                        .redirectErrorStream(true)
                        .redirectOutput(log.toFile())
                        .start(),
                log);
    }

    record Running(Process process, Path log) implements AutoCloseable {
        String output() throws IOException {
            return new String(Files.readAllBytes(log), UTF_8);
        }

        Running type(String lines) throws IOException {
            process.getOutputStream().write(lines.getBytes(UTF_8));
            process.getOutputStream().flush();
            return this;
        }

        void awaitOutput(String words) {
            await().dontCatchUncaughtExceptions()
                    .atMost(Duration.ofMinutes(2))
                    .until(this::output, text -> text.contains(words));
        }

        /** Closes its input, and returns all that it printed. */
        String endsWith(int status) throws Exception {
            process.getOutputStream().close();
            assertThat(process.waitFor(5, TimeUnit.MINUTES)).as(output()).isTrue();
            assertThat(process.exitValue()).as(output()).isEqualTo(status);
            return output();
        }

        @Override
        public void close() {
            process.destroyForcibly().onExit().join();
        }
    }
}
