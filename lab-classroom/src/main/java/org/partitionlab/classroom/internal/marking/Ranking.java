package org.partitionlab.classroom.internal.marking;

import static java.util.stream.Collectors.joining;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.partitionlab.classroom.internal.marking.HandedIn.Fit;
import org.partitionlab.course.internal.catalog.ExerciseFolder;

/** Chooses among one student's files for one exercise in one language. It never chooses by the alphabet. */
record Ranking(ExerciseFolder exercise, Syllabus syllabus) {
    /** What a browser or a platform adds to the name of a file that comes again. */
    private static final Pattern COPY_NUMBER =
            Pattern.compile("\\((\\d{1,4})\\)(?:\\.\\w+)*$|-(\\d{1,4})(?:\\.\\w+)+$");

    private static final Pattern DATE = Pattern.compile("20\\d\\d[-_.]?[01]\\d[-_.]?[0-3]\\d(?:[-_.T ]\\d[\\d_.:-]*)?");
    private static final Pattern VERSION =
            Pattern.compile("(?i)(?<!\\p{L})(?:v|version|attempt|try|submission|answers?)[-_ ]?(\\d{1,4})(?!\\d)");

    /** Of one or more files, the one to use; or several, if nothing tells which is meant. */
    List<HandedIn> best(List<HandedIn> files) {
        List<HandedIn> best =
                top(files, Comparator.comparing(HandedIn::isEdited).thenComparing(this::fit));
        // Their numbers may tell two exercises apart, and not two versions.
        if (best.stream().anyMatch(file -> fit(file) == Fit.ONE_OF_SEVERAL) && differ(best)) {
            return best;
        }
        if (best.stream().anyMatch(file -> file.attempt().equals(PlatformName.UNDATED)) && differ(best)) {
            return best;
        }
        best = top(
                best,
                Comparator.comparing((HandedIn file) -> FileKind.of(file.name()) != FileKind.PLAIN)
                        .thenComparing(HandedIn::attempt)
                        .thenComparing(file -> String.join("/", file.own()).contains("exercises/" + exercise.name()))
                        .thenComparing(Ranking::copyNumber));
        if (peopleAmong(best, false) > 1 && best.get(0).isEdited()) {
            return best;
        }
        best = top(
                best,
                Comparator.comparing((HandedIn file) -> Name.recency(String.join("/", file.own())))
                        .thenComparing(Ranking::version)
                        .thenComparing(Ranking::date)
                        .thenComparing(file -> !syllabus.namedIn(file.own()).isEmpty())
                        .thenComparing(file ->
                                file.name().equals(file.answers().language().fileName())));
        return differ(best) && best.get(0).isEdited() ? best : best.subList(0, 1);
    }

    /** Whether it lies where the course keeps files that are not the student's present answer. */
    static boolean isSetAside(HandedIn file) {
        return isInSolutions(file) || isIn(file, "stub") || isIn(file, "backup") || isIn(file, "target");
    }

    static boolean isInSolutions(HandedIn file) {
        return isIn(file, "solutions");
    }

    private static boolean isIn(HandedIn file, String folder) {
        return file.own().stream().anyMatch(folder::equalsIgnoreCase);
    }

    /**
     * How many people's names there are where these files' paths part.
     *
     * @param folders whether to count only folders and zips, and a numbered series of them as one
     */
    long peopleAmong(List<HandedIn> files, boolean folders) {
        int depth = files.stream().mapToInt(file -> file.own().size()).min().orElse(0);
        int level = IntStream.range(0, depth)
                .filter(at -> files.stream()
                        .anyMatch(file ->
                                !file.own().get(at).equals(files.get(0).own().get(at))))
                .findFirst()
                .orElse(-1);
        return files.stream()
                .filter(file -> level >= 0 && (!folders || level < file.own().size() - 1))
                .map(file -> file.own().get(level))
                .map(name -> syllabus.nameOf(undated(Name.plain(name))))
                .filter(name -> name.kind() == Name.Kind.PERSON)
                .map(name -> folders ? name.series() : name.stem())
                .distinct()
                .count();
    }

    /** A date in a name marks a version, and is nobody's id. */
    static String undated(String name) {
        return DATE.matcher(name).replaceAll("v");
    }

    private static List<HandedIn> top(List<HandedIn> files, Comparator<HandedIn> better) {
        HandedIn best = Collections.max(files, better);
        return files.stream().filter(file -> better.compare(file, best) == 0).toList();
    }

    private static boolean differ(List<HandedIn> files) {
        String first = files.get(0).answers().text().strip();
        return files.stream().anyMatch(file -> !file.answers().text().strip().equals(first));
    }

    private Fit fit(HandedIn file) {
        return Objects.requireNonNull(file.fits().get(exercise));
    }

    private static int copyNumber(HandedIn file) {
        return file.own().stream()
                .flatMap(name -> COPY_NUMBER
                        .matcher(DATE.matcher(name).replaceAll("$0x"))
                        .results())
                .mapToInt(number -> Integer.parseInt(Objects.requireNonNullElse(number.group(1), number.group(2))))
                .sum();
    }

    private static int version(HandedIn file) {
        return VERSION.matcher(DATE.matcher(String.join("/", file.own())).replaceAll(""))
                .results()
                .mapToInt(number -> Integer.parseInt(number.group(1)))
                .sum();
    }

    private static String date(HandedIn file) {
        return DATE.matcher(String.join("/", file.own()))
                .results()
                .map(date -> date.group().replaceAll("\\D", ""))
                .collect(joining());
    }
}
