package org.partitionlab.cluster.internal.shell;

import java.util.List;
import java.util.regex.Pattern;

/** The words in front of a tool that would run it somewhere else, such as {@code docker exec -it broker}. */
final class ContainerPrefix {
    private static final Pattern PROGRAMS = Pattern.compile("sudo|(docker|podman)(-compose)?|nerdctl|kubectl|oc");

    private ContainerPrefix() {}

    /** How many words stand before the tool; 0 if the command has no such prefix. */
    static int length(List<String> words) {
        if (!PROGRAMS.matcher(words.get(0)).matches()) {
            return 0;
        }
        // A namespace or a container may be called kafka-cluster, like a tool.
        for (int at = words.indexOf("--") + 1; at < words.size(); at++) {
            if (isTool(words, at) && !isTool(words, at + 1)) {
                return at;
            }
        }
        return 0;
    }

    private static boolean isTool(List<String> words, int at) {
        return at < words.size() && ToolNames.named(words.get(at)).isPresent();
    }
}
