package org.partitionlab.cluster.internal.terminal;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The words in front of a tool that would run it somewhere else, such as {@code docker exec -it broker}. */
public final class ContainerPrefix {
    /** They run a program only with one of the {@link #VERBS}. */
    private static final List<String> ENGINES =
            List.of("docker", "docker-compose", "podman", "podman-compose", "nerdctl", "kubectl", "oc");

    private static final List<String> OTHERS = List.of("sudo", "doas", "su", "ssh", "minikube", "microk8s", "vagrant");
    private static final Set<String> VERBS = Set.of("exec", "run", "create", "rsh", "debug");

    /** After one of these, a tool's name is that of a file, a container or the like. */
    private static final Set<String> NAMING = Set.of(
            "--name", "--hostname", "--network", "--namespace", "--container", "--project-name", "-n", "-h", "-p");

    private static final Set<String> FILE_PROGRAMS = Set.of(
            "cat", "chmod", "chown", "cp", "diff", "echo", "file", "find", "grep", "head", "less", "ln", "ls", "more",
            "mv", "nano", "pgrep", "rm", "sed", "stat", "tail", "test", "vi", "vim", "which");

    private ContainerPrefix() {}

    /** The programs that such a prefix starts with. */
    public static List<String> programs() {
        return Stream.concat(ENGINES.stream(), OTHERS.stream()).toList();
    }

    /** How many words stand before the tool; 0 if the command has no such prefix. */
    public static int length(List<String> words) {
        if (!programs().contains(words.get(0))) {
            return 0;
        }
        List<Integer> named = IntStream.range(1, words.size())
                .filter(at -> mayBeTool(words, at))
                .boxed()
                .toList();
        // A namespace or a container may be called kafka-cluster, like a tool. A tool has its ending, or its options.
        return Stream.concat(
                        named.stream()
                                .filter(at -> words.get(at).matches(".*\\.(sh|bat)|(.*/)?zookeeper-shell")
                                        || (at + 1 < words.size()
                                                && words.get(at + 1).matches("--\\w.*"))),
                        named.stream().filter(at -> words.stream().skip(at).anyMatch(ContainerPrefix::isAddressOption)))
                .findFirst()
                .orElse(0);
    }

    /** The argument that hides a tool's command, as in {@code docker exec broker sh -c "kafka-topics ..."}. */
    public static Optional<String> quotedTool(List<String> words) {
        for (int at = 1; at < words.size(); at++) {
            for (String command : words.get(at).split("[;&|()`\\n]+", -1)) {
                List<String> parts = List.of(command.strip().split("\\s+", -1));
                List<String> inFull = Stream.of(words.subList(0, at), parts, words.subList(at + 1, words.size()))
                        .flatMap(List::stream)
                        .map(word -> word.replaceAll("^--entrypoint=|[\"']", ""))
                        .toList();
                int tool = length(inFull) - at;
                if (tool >= 0 && tool < parts.size()) {
                    return Optional.of(words.get(at).replaceFirst("^--entrypoint=", ""));
                }
            }
        }
        return Optional.empty();
    }

    /** What to tell the person whose prefix this was. */
    public static String note(List<String> dropped) {
        return "the tool runs here, so \"" + String.join(" ", dropped) + "\" was dropped.";
    }

    private static boolean mayBeTool(List<String> words, int at) {
        List<String> before = words.subList(0, at);
        boolean podName = before.stream().anyMatch(Set.of("kubectl", "oc")::contains)
                && !before.contains("--")
                && words.contains("--");
        return ToolNames.isKafkas(words.get(at))
                && !podName
                && !NAMING.contains(words.get(at - 1))
                && before.stream().noneMatch(FILE_PROGRAMS::contains)
                && (before.stream().noneMatch(ENGINES::contains)
                        || before.stream().anyMatch(VERBS::contains));
    }

    private static boolean isAddressOption(String word) {
        return word.startsWith("--bootstrap") || word.equals("-b");
    }
}
