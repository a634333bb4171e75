package org.partitionlab.classroom.internal.marking;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.partitionlab.course.internal.catalog.ExerciseFolder;

/**
 * What the name of a folder or a file suggests. It is a person's unless every word of it is known to mean something
 * else, so {@code lab-three} is a part of somebody's work, and {@code lab-3-kim} and {@code 21-001} are people.
 *
 * @param stem equal for {@code Kim}, {@code kim (1).zip} and {@code kim-final}
 */
record Name(Kind kind, String stem) {

    enum Kind {
        /** Such as {@code src}, {@code old} or {@code Answers (2).java}. */
        PART,
        /** Such as {@code lab-3} or {@code 03-alter}: a part of one student's work, unless two answer the same. */
        UNIT,
        /** Such as {@code 03}: an exercise's number, or a student's. */
        NUMBER,
        /** Such as {@code submissions} or {@code Section B}. */
        GROUP,
        PERSON
    }

    private static final Set<String> EARLIER =
            words("old older draft backup bak previous prev orig original first wip tmp temp"
                    + " alt viejo antiguo antigo ancien vecchio 이전 旧");
    private static final Set<String> LATER =
            words("new newer final latest last fixed revised updated resubmission" + " neu nuevo nouveau nuovo 최종 最终");
    private static final Set<String> PARTS = words("answer answers myanswers src main master java org partitionlab"
            + " exercises solution solutions stub target test tests bash sh shell script scripts code source work my"
            + " v version attempt try second third copy task tasks part doc docs notes report images screenshots"
            + " out bin build lib resources kafka partition course files writeup");
    private static final Set<String> UNITS = words("lab labs ex exercise week hw homework assignment project submission"
            + " one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen");
    private static final Set<String> GROUPS = words("class classes section sections sec group groups cohort tutorial"
            + " students submissions export inbox late ontime monday tuesday wednesday thursday friday morning"
            + " afternoon evening gruppe klasse abgaben grupo clase sección seccion entregas turma groupe classe rendus"
            + " gruppo groep grupa группа 분반 반 班 组 クラス");
    private static final Set<String> VARIANTS = words("v version attempt try second third copy java bash sh shell");
    private static final Set<String> TERMS = words("spring summer fall autumn winter term semester all");

    private static final Pattern WORD = Pattern.compile("\\p{L}+|\\p{N}+");
    private static final Pattern EXTENSION =
            Pattern.compile("(?i)(?<=.)\\.(?:(?:java|sh|bash|zsh)\\.txt|tar\\.\\w+|\\w+)$");
    private static final Pattern COPY = Pattern.compile("(?i) ?\\(\\d{1,4}\\)$|[ -]+copy(?: \\d+)?$");

    /** {@code lessons} has the words in the exercises' names. */
    static Name of(String name, Set<String> lessons) {
        List<String> all = wordsOf(COPY.matcher(name).replaceFirst(""));
        List<String> unknown = all.stream()
                .filter(word -> !isKnown(word) && !lessons.contains(word) && !word.matches("\\d\\d?"))
                .toList();
        String whole = String.join(" ", all);
        if (all.stream().anyMatch(GROUPS::contains)
                && unknown.stream()
                        .allMatch(
                                word -> GROUPS.contains(word) || TERMS.contains(word) || word.matches("[a-z]|\\d+"))) {
            return new Name(Kind.GROUP, whole);
        }
        if (all.isEmpty() || !unknown.isEmpty()) {
            return new Name(Kind.PERSON, all.isEmpty() ? name : personIn(all));
        }
        if (all.stream().allMatch(word -> word.matches("\\d+"))) {
            return new Name(all.size() == 1 ? Kind.NUMBER : Kind.PERSON, whole);
        }
        boolean part = all.stream().anyMatch(word -> isKnown(word) && !UNITS.contains(word));
        return new Name(part ? Kind.PART : Kind.UNIT, whole);
    }

    /** Leaves out each known word, and the small number after it. */
    private static String personIn(List<String> all) {
        StringBuilder stem = new StringBuilder();
        for (int at = 0; at < all.size(); at++) {
            String word = all.get(at);
            if (!isKnown(word) && !(at > 0 && isKnown(all.get(at - 1)) && word.matches("\\d\\d?"))) {
                stem.append(word).append(' ');
            }
        }
        return stem.toString();
    }

    /** Whether it tells one form of the same work from another, as {@code old}, {@code v2} and {@code java} do. */
    boolean isAVariant() {
        return kind == Kind.PART
                && wordsOf(stem).stream()
                        .anyMatch(word -> VARIANTS.contains(word)
                                || EARLIER.contains(word)
                                || LATER.contains(word)
                                || word.matches("\\d+"));
    }

    /** Equal for {@code Versuch 1} and {@code Versuch 2}, which may be people or attempts. */
    String series() {
        return stem.replaceFirst("(?<=\\p{L}) \\d $", " ");
    }

    /** Whether this says what was handed in, and not by whom. */
    boolean isOfTheWork() {
        return kind == Kind.PART || kind == Kind.UNIT;
    }

    static boolean isOwnFile(String name) {
        return name.matches("src|exercises|(?i)answers( ?\\(\\d+\\)|-\\d)?\\.(java|sh)");
    }

    /** For a {@link Kind#NUMBER}. */
    boolean isTheNumberOf(Set<ExerciseFolder> answers) {
        return !answers.isEmpty() && answers.stream().allMatch(one -> Syllabus.numberOf(one) == Integer.parseInt(stem));
    }

    /** Above 0 for a name such as {@code final}, and below it for one such as {@code old}. */
    static int recency(String name) {
        return wordsOf(name).stream()
                .mapToInt(word -> (LATER.contains(word) ? 1 : 0) - (EARLIER.contains(word) ? 1 : 0))
                .sum();
    }

    static String withoutExtension(String name) {
        return EXTENSION.matcher(name).replaceFirst("");
    }

    /** For a name that may be a folder's: only the extension of a source file or an archive goes. */
    static String plain(String name) {
        return FileKind.of(name).isWork() ? withoutExtension(name) : name;
    }

    static List<String> wordsOf(String name) {
        return WORD.matcher(name.toLowerCase(Locale.ROOT))
                .results()
                .map(MatchResult::group)
                .toList();
    }

    private static boolean isKnown(String word) {
        return PARTS.contains(word) || UNITS.contains(word) || EARLIER.contains(word) || LATER.contains(word);
    }

    private static Set<String> words(String list) {
        return Set.of(list.split(" ", -1));
    }
}
