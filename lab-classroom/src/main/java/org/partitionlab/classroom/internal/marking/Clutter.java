package org.partitionlab.classroom.internal.marking;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.partitionlab.classroom.internal.handin.Manifest;

/**
 * What in one folder is nobody's work: the rest of a copy of the course, and what tools leave behind. A name alone
 * proves little, since a student may be called {@code target} and a folder {@code lab-three}. Its neighbours decide.
 */
record Clutter(List<String> path, Set<String> names) {
    private static final Pattern SYSTEM = Pattern.compile("(?is)\\..*|__MACOSX|Thumbs\\.db|desktop\\.ini|Icon\r");
    private static final Pattern OF_AN_EXERCISE = Pattern.compile("README\\.adoc|images|wrong|right");
    private static final Pattern EXERCISE = Pattern.compile("\\d\\d-[a-z][a-z-]*");

    /** With the modules of every release, since a copy may be from any. A student may add a {@code lab-three}. */
    private static final Pattern OF_A_COPY = Pattern.compile(
            "lab|LICENSE|(README|CONTRIBUTING|CHANGELOG)\\.md|docs|drills|config|benchmark|project-checks"
                    + "|lab-(classroom|cli|cluster|course|handouts|input|layout|live|matrix|planner|playground"
                    + "|rehearsal|runner|shell|support|versions)");

    /** Whether the folder is the top of a copy of the course. */
    boolean isCopy() {
        return names.contains("exercises") && (names.contains("pom.xml") || names.contains("lab"));
    }

    /** Whether it is what {@code ./lab hand-in} wrote, unpacked or not. */
    boolean isHandIn() {
        return names.contains(Manifest.FILE_NAME);
    }

    /** Whether it is the top of a project of any kind, whose folders are no students. */
    boolean isProject() {
        return isCopy() || isHandIn() || names.contains("pom.xml");
    }

    static boolean isSystems(Entry entry) {
        return SYSTEM.matcher(entry.name()).matches() || entry.name().equals("node_modules");
    }

    Optional<Reason> of(Entry entry) {
        String name = entry.name();
        if (isSystems(entry)) {
            return Optional.of(Reason.SYSTEM);
        }
        if (name.equals("target") && isProject()) {
            return Optional.of(Reason.BUILT);
        }
        if (PlatformName.isReceipt(name)) {
            return Optional.of(Reason.RECEIPT);
        }
        boolean ofTheCourse = name.equals("pom.xml")
                || (isCopy() && OF_A_COPY.matcher(name).matches())
                || (isExercise(1) && OF_AN_EXERCISE.matcher(name).matches() && names.contains("README.adoc"))
                || (isExercise(2) && up(1).equals("src") && name.equals("test"));
        return ofTheCourse ? Optional.of(Reason.COURSE) : Optional.empty();
    }

    private boolean isExercise(int levels) {
        return EXERCISE.matcher(up(levels)).matches();
    }

    private String up(int levels) {
        return levels <= path.size() ? path.get(path.size() - levels) : "";
    }
}
