package org.partitionlab.classroom.internal.marking;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.partitionlab.classroom.internal.marking.HandedIn.Answers;
import org.partitionlab.classroom.internal.marking.HandedIn.Fit;
import org.partitionlab.classroom.internal.marking.HandedIn.Language;
import org.partitionlab.course.internal.catalog.ExerciseFolder;
import org.partitionlab.support.internal.UserText;

/** Tells which of the course's exercises a text answers. What it holds counts first, and where it lies second. */
final class Syllabus {
    private static final Pattern CLASS = Pattern.compile("\\bclass\\s++Answers\\b");
    private static final Pattern PACKAGE = Pattern.compile("\\bpackage\\s++([\\w.]++)\\s*+;");
    private static final Pattern METHOD = Pattern.compile("\\bstatic\\s[^=;(){}]{0,200}?\\b(\\w++)\\s*+\\(");
    private static final Pattern FUNCTION = Pattern.compile("(?:function\\h++(\\w++)|(\\w++)\\h*+\\(\\h*+\\))");
    private static final Pattern COMMENT = Pattern.compile("#|//|/?\\*");
    private static final Pattern COPY_NUMBER = Pattern.compile("(?i)\\(\\d+\\)|(?<=answers)-\\d+(?=\\.)");

    private record Lesson(ExerciseFolder exercise, String packageName, Set<String> functions) {}

    private final List<Lesson> lessons = new ArrayList<>();
    private final Set<String> stubs = new HashSet<>(Set.of(""));
    private final Set<String> words = new HashSet<>();

    Syllabus(Path root) {
        for (ExerciseFolder exercise : ExerciseFolder.all(root)) {
            String java = UserText.read(exercise.stub());
            String script = Files.exists(exercise.shellStub()) ? UserText.read(exercise.shellStub()) : "";
            stubs.addAll(List.of(codeOf(java), codeOf(script)));
            words.addAll(Name.wordsOf(exercise.name()));
            lessons.add(new Lesson(
                    exercise, exercise.packageName(), script.isEmpty() ? namesIn(java, METHOD) : functionsIn(script)));
        }
    }

    static int numberOf(ExerciseFolder exercise) {
        return Integer.parseInt(exercise.number());
    }

    Name nameOf(String name) {
        return Name.of(name, words);
    }

    /** A word with the number of the one exercise that it answers, as in {@code Aufgabe 3}, has that word's stem. */
    Name nameOf(String name, Set<ExerciseFolder> answers) {
        Name whole = nameOf(name);
        if (whole.kind() != Name.Kind.PERSON
                || answers.size() != 1
                || name.chars().noneMatch(Character::isLetter)) {
            return whole;
        }
        int number = numberOf(answers.iterator().next());
        return new Name(whole.kind(), whole.stem().replaceFirst("(?<!\\d)0?" + number + " ", ""));
    }

    /** The words in the names of these exercises and of their functions, and those functions' whole names. */
    Set<String> wordsOf(Set<ExerciseFolder> exercises) {
        return lessons.stream()
                .filter(lesson -> exercises.contains(lesson.exercise()))
                .map(lesson -> lesson.exercise().name().substring(2) + " " + String.join(" ", lesson.functions()))
                .flatMap(names -> Name.wordsOf(names + " " + names.replaceAll("\\p{Lu}", " $0")).stream())
                .collect(toSet());
    }

    /** The exercises that a path names in full. */
    Set<ExerciseFolder> namedIn(List<String> path) {
        return lessons.stream()
                .map(Lesson::exercise)
                .filter(exercise -> path.stream().anyMatch(part -> part.contains(exercise.name())))
                .collect(toSet());
    }

    /** Its {@code fits} are empty if it answers none. {@code path} has only names that the student chose. */
    Answers read(String text, FileKind kind, List<String> path) {
        boolean declared = text.contains("Answers") && CLASS.matcher(text).find();
        Language language =
                kind == FileKind.JAVA || (kind == FileKind.PLAIN && declared) ? Language.JAVA : Language.BASH;
        boolean usualName = path.get(path.size() - 1).equals(language.fileName());
        Map<ExerciseFolder, Fit> fits = Map.of();
        if (language == Language.BASH) {
            fits = byFunctions(functionsIn(text), text, path, usualName);
        } else if (declared || usualName) {
            fits = byPackage(text, path);
        }
        return new Answers(language, text, fits, !stubs.contains(codeOf(text)));
    }

    private Map<ExerciseFolder, Fit> byPackage(String text, List<String> path) {
        Set<String> declared = namesIn(text, PACKAGE);
        for (Lesson lesson : lessons) {
            if (declared.contains(lesson.packageName())) {
                return Map.of(lesson.exercise(), Fit.SURE);
            }
        }
        // It will not compile, here as at home, and the student is told so.
        return byFunctions(namesIn(text, METHOD), text, path, true);
    }

    private Map<ExerciseFolder, Fit> byFunctions(Set<String> own, String text, List<String> path, boolean byPlace) {
        Map<Lesson, Set<String>> shared = new HashMap<>();
        for (Lesson lesson : lessons) {
            Set<String> both = lesson.functions().stream().filter(own::contains).collect(toSet());
            if (!both.isEmpty()) {
                shared.put(lesson, both);
            }
        }
        Set<ExerciseFolder> here = namedIn(path);
        Map<ExerciseFolder, Fit> fits = new HashMap<>();
        if (shared.isEmpty() && byPlace) {
            here.forEach(exercise -> fits.put(exercise, Fit.SURE));
        }
        int most = shared.values().stream().mapToInt(Set::size).max().orElse(0);
        shared.forEach((lesson, functions) -> {
            // Two exercises may ask for a function of one name. It belongs to the one whose others are here too.
            List<Lesson> rivals = shared.keySet().stream()
                    .filter(other -> shared.getOrDefault(other, Set.of()).containsAll(functions))
                    .toList();
            if (rivals.size() == 1) {
                boolean sure = functions.size() > 1
                        || here.contains(lesson.exercise())
                        || (functions.size() == most && here.isEmpty());
                fits.put(lesson.exercise(), sure ? Fit.SURE : Fit.IN_PASSING);
            } else if (rivals.stream().allMatch(other -> functions.equals(shared.get(other)))) {
                List<Lesson> meant = meant(rivals, text, path);
                if (meant.contains(lesson)) {
                    fits.put(lesson.exercise(), meant.size() == 1 ? Fit.SURE : Fit.ONE_OF_SEVERAL);
                }
            }
        });
        return fits;
    }

    /** Those that the path names; or the text, as a stub's first lines do; or a number or a word of the path. */
    private List<Lesson> meant(List<Lesson> rivals, String text, List<String> path) {
        String place = String.join("/", path);
        List<String> hints = Name.wordsOf(COPY_NUMBER.matcher(place).replaceAll(""));
        List<Predicate<String>> clues = List.of(
                place::contains,
                text::contains,
                name -> Name.wordsOf(name).stream()
                        .anyMatch(word -> hints.contains(word) || hints.contains(word.replaceFirst("^0", ""))));
        return clues.stream()
                .map(clue -> rivals.stream()
                        .filter(lesson -> clue.test(lesson.exercise().name()))
                        .toList())
                .filter(named -> !named.isEmpty())
                .findFirst()
                .orElse(rivals);
    }

    private static Set<String> namesIn(String text, Pattern declaration) {
        return declaration.matcher(text).results().map(found -> found.group(1)).collect(toSet());
    }

    private static Set<String> functionsIn(String script) {
        return script.lines()
                .map(line -> FUNCTION.matcher(line.strip()))
                .filter(Matcher::lookingAt)
                .map(found -> found.group(found.group(1) != null ? 1 : 2))
                .collect(toSet());
    }

    /** A stub is still untouched with another indent, a name in a comment, or an earlier release's wording. */
    private static String codeOf(String text) {
        return text.lines()
                .map(String::strip)
                .filter(line -> !COMMENT.matcher(line).lookingAt())
                .collect(joining());
    }
}
