package org.partitionlab.classroom.internal.marking;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.partitionlab.classroom.internal.marking.HandedIn.Answers;
import org.partitionlab.classroom.internal.marking.HandedIn.Language;
import org.partitionlab.classroom.internal.marking.HandedIn.LeftOut;
import org.partitionlab.course.internal.catalog.ExerciseFolder;

/** One student's files: which to run for each exercise, and what becomes of every other. */
final class Work {
    /** Beside an answer, these are likelier a write-up, another week's work, or the language that was not used. */
    private static final Set<HandedIn.Content> ASIDES =
            Set.of(new LeftOut(Reason.DOCUMENT), new LeftOut(Reason.NO_EXERCISE), new LeftOut(Reason.EMPTY));

    /**
     * The files to mark for one exercise.
     *
     * @param undecided files of which nothing tells which is meant. If there are any, none is run.
     * @param complete false if something that could not be read may answer this exercise too
     */
    record Choice(Optional<HandedIn> java, Optional<HandedIn> script, List<HandedIn> undecided, boolean complete) {
        List<HandedIn> used() {
            return Stream.concat(java.stream(), script.stream()).toList();
        }
    }

    private final List<HandedIn> files;
    private final boolean late;
    private final Optional<Note.Whose> doubt;
    private final Syllabus syllabus;
    private final Map<ExerciseFolder, Choice> choices = new LinkedHashMap<>();

    /** With a {@code doubt} that the files are one student's, none is run. */
    Work(
            List<HandedIn> files,
            boolean late,
            Optional<Note.Whose> doubt,
            List<ExerciseFolder> exercises,
            Syllabus syllabus) {
        this.doubt = doubt;
        this.files = files;
        this.late = late;
        this.syllabus = syllabus;
        exercises.forEach(exercise -> choices.put(exercise, choose(exercise)));
    }

    Choice choice(ExerciseFolder exercise) {
        return Objects.requireNonNull(choices.get(exercise));
    }

    private Choice choose(ExerciseFolder exercise) {
        if (doubt.isPresent()) {
            return new Choice(Optional.empty(), Optional.empty(), List.of(), false);
        }
        List<HandedIn> all = candidates(exercise);
        List<HandedIn> own =
                all.stream().filter(file -> !Ranking.isSetAside(file)).toList();
        List<HandedIn> counted = own.isEmpty() ? all : own;
        Ranking ranking = new Ranking(exercise, syllabus);
        List<HandedIn> java = ranking.best(in(Language.JAVA, counted));
        List<HandedIn> script = ranking.best(in(Language.BASH, counted));
        List<HandedIn> undecided = Stream.of(java, script)
                .filter(best -> best.size() > 1)
                .flatMap(List::stream)
                .toList();
        if (!undecided.isEmpty()) {
            return new Choice(
                    Optional.empty(),
                    Optional.empty(),
                    Stream.concat(java.stream(), script.stream()).toList(),
                    false);
        }
        return new Choice(java.stream().findFirst(), script.stream().findFirst(), List.of(), isComplete(exercise));
    }

    private boolean isComplete(ExerciseFolder exercise) {
        boolean answered = candidates(exercise).stream().anyMatch(Work::isEdited);
        return !hasOnlyOtherFiles()
                && files.stream().filter(HandedIn::isUnread).noneMatch(file -> {
                    Set<ExerciseFolder> named = syllabus.namedIn(file.own());
                    boolean aside = answered && ASIDES.contains(file.content());
                    return !aside && (named.isEmpty() || named.contains(exercise));
                });
    }

    /** They handed something in, such as a PDF, and only a person can tell what it is worth. */
    private boolean hasOnlyOtherFiles() {
        return files.stream().noneMatch(file -> file.answers().isPresent())
                && files.stream()
                        .anyMatch(file -> file.content() instanceof LeftOut left
                                && left.reason().weight() != Reason.Weight.ROUTINE);
    }

    /** One for each file. */
    List<FileUse> uses() {
        return files.stream()
                .map(file -> reasonAgainst(file)
                        .map(reason -> FileUse.leftOut(file.path(), reason))
                        .orElseGet(() -> FileUse.used(file.path(), usedFor(file))))
                .toList();
    }

    private List<String> usedFor(HandedIn file) {
        return choices.entrySet().stream()
                .filter(choice -> choice.getValue().used().contains(file))
                .map(choice -> choice.getKey().name())
                .toList();
    }

    private Optional<Reason> reasonAgainst(HandedIn file) {
        if (file.content() instanceof LeftOut left) {
            return Optional.of(left.reason());
        }
        if (doubt.isPresent()) {
            return Optional.of(Reason.WHOSE);
        }
        if (!usedFor(file).isEmpty()) {
            return Optional.empty();
        }
        List<Choice> rivals = choices.keySet().stream()
                .filter(exercise -> file.fits(exercise))
                .map(this::choice)
                .toList();
        if (!isEdited(file)) {
            return Optional.of(Reason.UNTOUCHED);
        }
        if (rivals.isEmpty()) {
            return Optional.of(Reason.OTHER_EXERCISE);
        }
        if (rivals.stream().anyMatch(choice -> !choice.undecided().isEmpty())) {
            return Optional.of(Reason.UNDECIDED);
        }
        return Optional.of(
                rivals.stream().allMatch(choice -> repeats(file, choice)) ? Reason.DUPLICATE : Reason.OUTRANKED);
    }

    /** All that is worth a word about the files. */
    List<Note> notes() {
        List<Note> notes = new ArrayList<>();
        boolean lacking = choices.keySet().stream()
                .anyMatch(exercise -> candidates(exercise).stream().noneMatch(Work::isEdited));
        Map<Reason, List<String>> leftOut = files.stream()
                .flatMap(file -> reasonAgainst(file).stream()
                        .filter(reason -> reason.weight() != Reason.Weight.ROUTINE
                                || (reason == Reason.OTHER_EXERCISE && lacking && !Ranking.isSetAside(file)))
                        .map(reason -> Map.entry(reason, file.shown())))
                .collect(groupingBy(Map.Entry::getKey, TreeMap::new, mapping(Map.Entry::getValue, toList())));
        leftOut.forEach((reason, names) -> notes.add(
                reason.weight() == Reason.Weight.NOTED && hasOnlyOtherFiles()
                        ? new Note.NoAnswers(names)
                        : new Note.NotUsed(names, reason)));
        if (late) {
            notes.add(new Note.Late());
        }
        doubt.ifPresentOrElse(
                notes::add, () -> choices.forEach((exercise, choice) -> notes.addAll(notesOn(exercise, choice))));
        return notes;
    }

    private List<Note> notesOn(ExerciseFolder exercise, Choice choice) {
        if (!choice.undecided().isEmpty()) {
            return List.of(new Note.Undecided(exercise.name(), shown(choice.undecided().stream())));
        }
        List<Note> notes = new ArrayList<>();
        List<String> used = shown(choice.used().stream());
        List<String> passedOver =
                shown(candidates(exercise).stream().filter(file -> isEdited(file) && !repeats(file, choice)));
        if (!passedOver.isEmpty() || choice.used().stream().anyMatch(Ranking::isSetAside)) {
            notes.add(new Note.Chosen(exercise.name(), used, passedOver));
        }
        if (choice.used().stream().anyMatch(Ranking::isInSolutions)) {
            notes.add(new Note.FromSolutions(exercise.name()));
        }
        return notes;
    }

    private List<HandedIn> candidates(ExerciseFolder exercise) {
        return files.stream().filter(file -> file.fits(exercise)).toList();
    }

    private static boolean isEdited(HandedIn file) {
        return file.answers().filter(Answers::edited).isPresent();
    }

    private static boolean repeats(HandedIn file, Choice choice) {
        return choice.used().stream()
                .anyMatch(used ->
                        used.answers().map(Answers::text).equals(file.answers().map(Answers::text)));
    }

    private static List<HandedIn> in(Language language, List<HandedIn> files) {
        return files.stream()
                .filter(file -> file.answers().orElseThrow().language() == language)
                .toList();
    }

    private static List<String> shown(Stream<HandedIn> files) {
        return files.map(HandedIn::shown).toList();
    }
}
