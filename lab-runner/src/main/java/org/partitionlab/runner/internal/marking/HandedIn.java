package org.partitionlab.runner.internal.marking;

import java.util.List;

/**
 * One thing in a class's folder, or in a zip in it.
 *
 * @param path its folders and its name, through any zips
 * @param text what it holds, if it may be an answers file; otherwise empty
 * @param problem why it could not be looked into; empty if it could, or need not be
 */
record HandedIn(List<String> path, String text, String problem) {
    String name() {
        return path.get(path.size() - 1);
    }

    /** As the instructor finds it. */
    String shown() {
        return String.join("/", path);
    }

    /** The same thing, seen from so many folders further down. */
    HandedIn below(int levels) {
        return new HandedIn(path.subList(Math.min(levels, path.size() - 1), path.size()), text, problem);
    }
}
