package org.partitionlab.classroom.internal.roster;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Tells which enrolled student each piece of work is from. Its name must be a student's whole name, user name or id,
 * perhaps beside words that only say what it is. A part of a name is never enough.
 */
public final class Matching {
    /** As a platform's export names a student. */
    private static final Pattern WITH_ID = Pattern.compile("(.*) \\(([\\p{L}\\d]+)\\)");

    private static final Pattern FILLER =
            Pattern.compile("hand|in|handin|labs?|partition|kafka|answers?|assignment|submission"
                    + "|final|late|copy|\\d\\d?|(lab|hw|ex|week|v)\\d+");

    private final Map<Enrolled, Set<List<String>>> keys = new LinkedHashMap<>();
    private final Map<String, List<Enrolled>> candidates = new LinkedHashMap<>();
    private final int sharedWords;

    /** {@code rows} are the names that the input gives to students' work. */
    public Matching(Roster roster, List<String> rows) {
        roster.students().forEach(student -> keys.put(student, keysOf(student)));
        sharedWords = sharedStart(rows.stream().map(Matching::wordsOf).toList());
        rows.forEach(row -> candidates.put(row, candidatesFor(row)));
    }

    /** The one piece of work that is this student's, and nobody else's. */
    public Optional<String> workOf(Enrolled student) {
        List<String> rows = rowsFor(student);
        return rows.size() == 1 && candidates(rows.get(0)).size() == 1 ? Optional.of(rows.get(0)) : Optional.empty();
    }

    /**
     * For a student with no {@link #workOf}: the work that may be theirs, by a part of its name, or for want of one.
     */
    public List<String> perhapsOf(Enrolled student) {
        Set<String> own = Stream.of(
                        student.names(), student.logins().stream().limit(1).toList())
                .flatMap(List::stream)
                .flatMap(name -> RosterColumn.wordsOf(name).stream())
                .filter(word -> word.length() > 1)
                .collect(Collectors.toSet());
        return candidates.keySet().stream()
                .filter(row -> candidates(row).contains(student)
                        || (candidates(row).isEmpty()
                                && (wordsOf(row).stream().anyMatch(own::contains) || namesNobody(row))))
                .toList();
    }

    /** Why work is given to no student; none if it is. */
    public Optional<String> whyNobodys(String row) {
        List<Enrolled> students = candidates(row);
        if (students.isEmpty()) {
            return Optional.of("it matches nobody on the roster. Rename it to the student's whole name or id");
        } else if (students.size() > 1) {
            return Optional.of(
                    "it matches " + students.stream().map(Enrolled::label).collect(joining(" and "))
                            + ". Rename it to the right id, or use the platform's"
                            + " gradebook or grading worksheet as the roster");
        }
        List<String> rows = rowsFor(students.get(0));
        return rows.size() == 1
                ? Optional.empty()
                : Optional.of(String.join(" and ", rows) + " match the same student, "
                        + students.get(0).label() + ". Keep only one");
    }

    private static boolean namesNobody(String row) {
        return wordsOf(row).stream().allMatch(word -> FILLER.matcher(word).matches() || word.equals("anon"));
    }

    private List<Enrolled> candidates(String row) {
        return requireNonNull(candidates.get(row));
    }

    private List<String> rowsFor(Enrolled student) {
        return candidates.keySet().stream()
                .filter(row -> candidates(row).contains(student))
                .toList();
    }

    private List<Enrolled> candidatesFor(String row) {
        var withId = WITH_ID.matcher(row.substring(row.lastIndexOf('/') + 1));
        String id = withId.matches() ? withId.group(2) : "";
        List<Enrolled> byPlatform = keys.keySet().stream()
                .filter(student -> !id.isEmpty() && student.platformId().equals(id))
                .toList();
        if (!byPlatform.isEmpty()) {
            return byPlatform;
        }
        List<String> words = wordsOf(row);
        List<Enrolled> named = keys.keySet().stream()
                // The platform has another id for them, so this is a namesake.
                .filter(student -> id.length() < 3
                        || student.platformId().isEmpty()
                        || student.numbers().contains(id))
                .filter(student -> isMadeOf(words, 0, false, requireNonNull(keys.get(student))))
                .toList();
        // A platform's id is not the school's, so by itself it proves nothing. Between namesakes, it may decide.
        List<Enrolled> both =
                named.stream().filter(student -> student.numbers().contains(id)).toList();
        return both.isEmpty() ? named : both;
    }

    /** Whether the words from this one on are only the student's keys, at least one, and words that name nobody. */
    private boolean isMadeOf(List<String> words, int from, boolean named, Set<List<String>> own) {
        if (from == words.size()) {
            return named;
        }
        for (List<String> key : own) {
            int end = from + key.size();
            // A short number may be an exercise's or an attempt's.
            boolean telling = key.size() == words.size() || !key.get(0).matches("\\d\\d?");
            if (telling && end <= words.size() && words.subList(from, end).equals(key)) {
                if (isMadeOf(words, end, true, own)) {
                    return true;
                }
            }
        }
        return (from < sharedWords || FILLER.matcher(words.get(from)).matches())
                && isMadeOf(words, from + 1, named, own);
    }

    /** Without a section in front, or a platform's id behind. */
    private static List<String> wordsOf(String row) {
        String own = row.substring(row.lastIndexOf('/') + 1);
        var withId = WITH_ID.matcher(own);
        return RosterColumn.wordsOf(withId.matches() ? withId.group(1) : own).stream()
                .limit(16)
                .map(Matching::withoutZeros)
                .toList();
    }

    /** A spreadsheet drops those in front of a number. */
    private static String withoutZeros(String word) {
        return word.replaceFirst("^0+(?=\\d+$)", "");
    }

    /** A name may start at any of its words, as in "Lee, Kim", and may have no spaces, as in Canvas. */
    private static Set<List<String>> keysOf(Enrolled student) {
        Set<List<String>> keys = new HashSet<>();
        for (String name : student.names()) {
            List<String> words = new ArrayList<>(RosterColumn.wordsOf(name));
            for (int turn = 0; turn < words.size(); turn++) {
                Collections.rotate(words, 1);
                keys.add(List.copyOf(words));
                keys.add(List.of(String.join("", words)));
            }
        }
        Stream.concat(student.logins().stream(), student.numbers().stream())
                .map(key -> RosterColumn.wordsOf(key).stream()
                        .map(Matching::withoutZeros)
                        .toList())
                .filter(words -> !words.isEmpty())
                .forEach(keys::add);
        return keys;
    }

    /** GitHub Classroom starts every folder's name with the assignment's. Two students may share a first name. */
    private static int sharedStart(List<List<String>> rows) {
        int shared = 0;
        while (rows.size() > 2 && sharesWord(rows, shared)) {
            shared++;
        }
        return shared;
    }

    private static boolean sharesWord(List<List<String>> rows, int at) {
        return rows.stream()
                .allMatch(words -> words.size() > at + 1
                        && words.get(at).equals(rows.get(0).get(at)));
    }
}
