package org.partitionlab.classroom.internal.marking;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A name that a learning platform gave to a student's file or folder.
 *
 * @param student as their row is called. An id in it keeps two students of one name apart.
 * @param own the part of the name that the student chose
 * @param attempt sorts their attempts from first to last; empty where an export has only one
 */
record PlatformName(Platform platform, String student, String own, boolean late, String attempt) {

    enum Platform {
        MOODLE,
        CANVAS,
        BLACKBOARD,
        BRIGHTSPACE
    }

    /** An attempt whose date could not be read, so that it is neither before nor after another. */
    static final String UNDATED = "?";

    private static final Pattern MOODLE = Pattern.compile("(.+?)_(\\d+)_assignsubmission_[a-z]+(?:_(.*))?(?:\\.zip)?");
    private static final String UPLOAD = "_(?:question_\\d+_)?[1-9]\\d*_(.+)|_((?:text|link)\\.html)";
    private static final Pattern CANVAS = Pattern.compile("(.+?)_(LATE_|late_)?([1-9]\\d*)(?:" + UPLOAD + ")");
    private static final Pattern ANONYMOUS = Pattern.compile("(LATE_)?anon_(LATE_)?([A-Za-z0-9]+)(?:" + UPLOAD + ")");
    private static final Pattern BLACKBOARD = Pattern.compile("(.+_.+)_attempt_(\\d{4}(?:-\\d\\d){5})(?:_(.+)|\\.txt)");

    /** The student's id, the assignment's, the name and the time; and the file's name, unless this is a folder. */
    private static final Pattern BRIGHTSPACE = Pattern.compile("(\\d+)-\\d+ - (.+?) ?- "
            + "((?:(?! - ).)*?20\\d\\d(?:(?! - ).)*?\\h\\d\\d?[:_.h]?\\d\\d(?:(?! - ).)*)(?: - (.+))?");

    /** Canvas's form is also that of {@code work_2026_12_25_kim.zip}. */
    private static final Pattern DATE = Pattern.compile(
            "(?:19|20)\\d\\d_[01]?\\d_[0-3]?\\d(?!\\d)|\\d\\d?_\\d\\d?_20\\d\\d(?!\\d)|20\\d{6}_\\d{4,6}_");

    /** By the name of each of one folder's entries that a platform has named. */
    static Map<String, PlatformName> among(List<Entry> entries) {
        String assignment = assignmentOf(entries);
        Map<String, PlatformName> names = new LinkedHashMap<>();
        entries.forEach(entry -> of(entry.name(), assignment).ifPresent(name -> names.put(entry.name(), name)));
        return names;
    }

    /** Blackboard puts the assignment before the user name. Both may hold underscores, so only others tell. */
    private static String assignmentOf(List<Entry> entries) {
        List<String> starts = entries.stream()
                .map(entry -> BLACKBOARD.matcher(entry.name()))
                .filter(Matcher::matches)
                .map(found -> found.group(1))
                .toList();
        String shared = starts.isEmpty() ? "" : starts.get(0);
        for (String start : starts) {
            // The user name is never empty.
            while (!start.startsWith(shared) || shared.equals(starts.get(0))) {
                shared = shared.substring(0, shared.lastIndexOf('_', shared.length() - 2) + 1);
            }
        }
        return shared;
    }

    private static Optional<PlatformName> of(String name, String assignment) {
        Matcher found = MOODLE.matcher(name);
        if (found.matches()) {
            String student = found.group(1) + " (" + found.group(2) + ")";
            return Optional.of(new PlatformName(Platform.MOODLE, student, first(found, 3), false, ""));
        }
        if (found.usePattern(BRIGHTSPACE).matches()) {
            String student = found.group(2) + " (" + found.group(1) + ")";
            String attempt = BrightspaceDate.sortable(found.group(3));
            return Optional.of(new PlatformName(Platform.BRIGHTSPACE, student, first(found, 4), false, attempt));
        }
        if (found.usePattern(BLACKBOARD).matches()) {
            String start = found.group(1);
            String user = start.substring(Math.max(assignment.length(), start.indexOf('_') + 1));
            return Optional.of(new PlatformName(Platform.BLACKBOARD, user, first(found, 3), false, found.group(2)));
        }
        if (found.usePattern(ANONYMOUS).matches()) {
            return Optional.of(canvas("anon", found, !first(found, 1, 2).isEmpty()));
        }
        if (found.usePattern(CANVAS).matches()
                && !DATE.matcher(name.substring(found.start(3))).lookingAt()
                && !Name.of(found.group(1), Set.of()).isOfTheWork()) {
            return Optional.of(canvas(found.group(1), found, found.group(2) != null));
        }
        return Optional.empty();
    }

    private static PlatformName canvas(String name, Matcher found, boolean late) {
        return new PlatformName(Platform.CANVAS, name + " (" + found.group(3) + ")", first(found, 4, 5), late, "");
    }

    private static String first(Matcher found, Integer... groups) {
        return Stream.of(groups)
                .map(found::group)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse("");
    }

    static boolean isReceipt(String name) {
        Matcher found = BLACKBOARD.matcher(name);
        return found.matches() && found.group(3) == null;
    }
}
