package org.partitionlab.runner.internal.marking;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.partitionlab.support.internal.LabException;

/**
 * A class's work, sorted by student. Each thing is in one student's submission, or is named among the unmarked.
 *
 * @param submissions in order of name
 * @param unmarked what belongs to nobody, each with the reason
 */
public record Inbox(List<Submission> submissions, List<String> unmarked) {
    private static final Pattern MOODLE = Pattern.compile("(.+?)_(\\d+)_assignsubmission_[a-z]+(?:_.*)?");
    private static final Pattern CANVAS = Pattern.compile("(.+?)_(?:LATE_|late_)?(\\d+)_(?:question_\\d+_)?\\d+_.+");
    private static final int DEEPEST_STUDENT = 4;
    private static final Pattern OF_THE_SYSTEM = Pattern.compile("\\..*|__MACOSX|Thumbs\\.db|desktop\\.ini");
    private static final Pattern PART_OF_ONE_SUBMISSION =
            Pattern.compile("exercises|solutions|src|lab-.*|\\d\\d-.*|\\d\\d?");

    /** From a folder, or from the zip that a learning platform exports. */
    public static Inbox read(Path given) throws IOException {
        if (!Files.isDirectory(given) && !(Files.isRegularFile(given) && Unpacker.isZip(given.toString()))) {
            throw new LabException("There is no directory or zip " + given + ".");
        }
        List<HandedIn> all = Unpacker.allIn(given);
        int wrappers = wrappersIn(all, Files.isDirectory(given));
        SortedMap<String, List<HandedIn>> byStudent = new TreeMap<>();
        Set<String> unmarked = new LinkedHashSet<>();
        Set<List<String>> exports = exportsIn(all);
        for (HandedIn thing : all) {
            String top = thing.path().get(Math.min(wrappers, thing.path().size() - 1));
            Optional<Integer> named = IntStream.range(0, Math.min(thing.path().size(), DEEPEST_STUDENT))
                    .boxed()
                    .filter(level ->
                            level == wrappers || exports.contains(thing.path().subList(0, level)))
                    .filter(level -> studentIn(thing.path().get(level)).isPresent())
                    .findFirst();
            int level = named.orElse(Math.min(wrappers, thing.path().size() - 1));
            boolean loose = level == thing.path().size() - 1;
            if (isOfTheSystem(thing) || OF_THE_SYSTEM.matcher(top).matches()) {
                unmarked.add(
                        (isOfTheSystem(thing) ? thing.path().get(0) : top) + ": it is hidden, or the system's own");
            } else if (named.isEmpty()
                    && loose
                    && thing.text().isEmpty()
                    && thing.problem().isEmpty()) {
                if (!top.isEmpty()) {
                    unmarked.add(thing.shown() + ": it is no answers file, and lies in no student's folder");
                }
            } else if (named.isPresent() || !exports.contains(thing.path().subList(0, level + 1))) {
                String own = thing.path().get(level);
                String student = studentIn(own)
                        .orElse(loose || Unpacker.isZip(own) ? own.replaceFirst("(?<=.)\\.\\w+$", "") : own);
                byStudent
                        .computeIfAbsent(student, unused -> new ArrayList<>())
                        .add(thing.below(named.isPresent() || loose ? level : level + 1));
            } else if (!thing.name().isEmpty()) {
                unmarked.add(thing.shown() + ": it lies in an export, under no student's name");
            }
        }
        if (byStudent.isEmpty()) {
            throw new LabException(given + " has nobody's work. Give each student a folder or a zip in it."
                    + unmarked.stream().limit(5).map(line -> "\n" + line).collect(joining()));
        }
        return new Inbox(
                byStudent.entrySet().stream()
                        .map(student -> new Submission(student.getKey(), student.getValue()))
                        .toList(),
                List.copyOf(unmarked));
    }

    /** The id keeps two students of one name apart. */
    private static Optional<String> studentIn(String name) {
        return Stream.of(MOODLE, CANVAS)
                .map(form -> form.matcher(name))
                .filter(Matcher::matches)
                .findFirst()
                .map(found -> found.group(1) + " (" + found.group(2) + ")");
    }

    private static boolean isOfTheSystem(HandedIn thing) {
        return OF_THE_SYSTEM.matcher(thing.path().get(0)).matches();
    }

    /** The folders and zips that a platform made. One name in Canvas's form may be just a file with a date in it. */
    private static Set<List<String>> exportsIn(List<HandedIn> all) {
        Set<List<String>> exports = new HashSet<>();
        Map<List<String>, String> firstStudent = new HashMap<>();
        for (HandedIn thing : all) {
            for (int level = 0; level < Math.min(thing.path().size(), DEEPEST_STUDENT); level++) {
                List<String> parent = thing.path().subList(0, level);
                String name = thing.path().get(level);
                studentIn(name)
                        .filter(student -> MOODLE.matcher(name).matches()
                                || !firstStudent
                                        .computeIfAbsent(parent, unused -> student)
                                        .equals(student))
                        .ifPresent(student -> exports.add(parent));
            }
        }
        return exports;
    }

    /** How many levels only wrap the class: a zip that is all that a folder holds, and a zip's one top folder. */
    private static int wrappersIn(List<HandedIn> all, boolean folder) {
        List<String> top = namesAt(all, 0);
        int wrappers = folder && top.size() == 1 && Unpacker.isZip(top.get(0)) ? 1 : 0;
        if (folder && wrappers == 0) {
            return 0;
        }
        for (int level = wrappers; level <= wrappers + 1; level++) {
            List<String> names = namesAt(all, level);
            if (names.size() > 1) {
                boolean ofOneStudent = names.stream()
                        .anyMatch(name ->
                                PART_OF_ONE_SUBMISSION.matcher(name).matches() || name.matches("(?i)answers.*"));
                return ofOneStudent ? 0 : level;
            }
        }
        return 0;
    }

    private static List<String> namesAt(List<HandedIn> all, int level) {
        return all.stream()
                .filter(thing -> thing.path().size() > level)
                .filter(thing -> thing.path().stream().limit(level + 1L).noneMatch(OF_THE_SYSTEM.asMatchPredicate()))
                .map(thing -> thing.path().get(level))
                .filter(name -> !name.isEmpty())
                .distinct()
                .toList();
    }
}
