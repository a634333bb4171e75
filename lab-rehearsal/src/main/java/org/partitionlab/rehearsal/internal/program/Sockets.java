package org.partitionlab.rehearsal.internal.program;

import static java.util.stream.Collectors.joining;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.partitionlab.support.internal.Folders;

/** Tells which of a program's processes talk to Kafka, and which only start it or pass its output on. */
final class Sockets {

    private Sockets() {}

    /** Those that have a connection to one of the ports; all of them, on a system that does not tell. */
    static List<ProcessHandle> connected(List<ProcessHandle> processes, Set<Integer> ports) {
        try {
            Set<Long> pids = processes.isEmpty()
                    ? Set.of()
                    : Files.isDirectory(Path.of("/proc/self/net"))
                            ? byProc(processes, ports)
                            : byLsof(processes, ports);
            return processes.stream()
                    .filter(process -> pids.contains(process.pid()))
                    .toList();
        } catch (IOException cannotTell) {
            return processes;
        }
    }

    static Set<Long> byProc(List<ProcessHandle> processes, Set<Integer> ports) throws IOException {
        Set<String> sockets = new HashSet<>();
        for (Path table : List.of(Path.of("/proc/net/tcp"), Path.of("/proc/net/tcp6"))) {
            (Files.exists(table) ? Files.readAllLines(table) : List.<String>of())
                    .stream()
                            .skip(1)
                            .map(line -> line.strip().split(" +", -1))
                            .filter(fields -> ports.contains(Integer.parseInt(fields[2].replaceFirst(".*:", ""), 16)))
                            .forEach(fields -> sockets.add("socket:[" + fields[9] + "]"));
        }
        return processes.stream()
                .map(ProcessHandle::pid)
                .filter(pid -> Folders.entries(Path.of("/proc/" + pid + "/fd"))
                        .map(Sockets::targetOf)
                        .anyMatch(sockets::contains))
                .collect(Collectors.toSet());
    }

    private static String targetOf(Path link) {
        try {
            return Files.readSymbolicLink(link).toString();
        } catch (IOException closedSince) {
            return "";
        }
    }

    static Set<Long> byLsof(List<ProcessHandle> processes, Set<Integer> ports) throws IOException {
        String pids =
                processes.stream().map(process -> Long.toString(process.pid())).collect(joining(","));
        String wanted = ports.stream().map(String::valueOf).collect(joining(","));
        Process lsof = new ProcessBuilder("lsof", "-nPt", "-a", "-p", pids, "-iTCP:" + wanted)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        try (BufferedReader lines = lsof.inputReader()) {
            return lines.lines().map(Long::valueOf).collect(Collectors.toSet());
        }
    }
}
