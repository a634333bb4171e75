package org.partitionlab.classroom.internal.marking;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;
import static org.partitionlab.classroom.internal.marking.HandedIn.fitting;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.partitionlab.classroom.internal.handin.Manifest;
import org.partitionlab.classroom.internal.marking.HandedIn.Language;
import org.partitionlab.classroom.internal.marking.Unpacker.Delivery;
import org.partitionlab.course.internal.catalog.ExerciseFolder;

/** One student's files: which to run for each exercise, and what becomes of every other. */
final class Work {
    /** Beside an answer, these are likelier a write-up, another week's work, or the language that was not used. */
    private static final Set<HandedIn.Content> ASIDES = Set.of(Reason.DOCUMENT, Reason.NO_EXERCISE, Reason.EMPTY);

    /**
     * The files to mark for one exercise.
     *
     * @param used at most one in each language
     * @param undecided files of which nothing tells which is meant. If there are any, none is used.
     * @param complete false if something that could not be read may answer this exercise too
     */
    record Choice(List<HandedIn> used, List<HandedIn> undecided, boolean complete) {}

    private final Submission submission;
    private final List<HandedIn> files;
    private final Map<ExerciseFolder, Choice> choices = new LinkedHashMap<>();

    /** The names in it that may each be another student's. If there are any, no file is run. */
    private final List<String> people;

    /** Reads the files, and chooses among them for these exercises. */
    Work(Submission submission, List<ExerciseFolder> exercises) {
        this.submission = submission;
        List<Delivery> deliveries = submission.deliveries();
        files = Unpacker.read(deliveries, submission.syllabus());
        people = new Owners(submission.syllabus())
                .possible(files, deliveries.get(deliveries.size() - 1).position());
        for (ExerciseFolder exercise : exercises) {
            choices.put(exercise, people.isEmpty() ? choose(exercise) : new Choice(List.of(), List.of(), false));
        }
    }

    Choice choice(ExerciseFolder exercise) {
        return Objects.requireNonNull(choices.get(exercise));
    }

    /** None if the files may be several students'. */
    List<Manifest> manifests() {
        return files.stream()
                .filter(file -> people.isEmpty() && file.content() instanceof HandedIn.OwnRecord)
                .map(file -> ((HandedIn.OwnRecord) file.content()).manifest())
                .toList();
    }

    private Choice choose(ExerciseFolder exercise) {
        List<HandedIn> all = fitting(exercise, files);
        List<HandedIn> own =
                all.stream().filter(file -> !Ranking.isSetAside(file)).toList();
        Map<Language, List<HandedIn>> byLanguage = (own.isEmpty() ? all : own)
                .stream().collect(groupingBy(file -> file.answers().language(), TreeMap::new, toList()));
        List<HandedIn> best = byLanguage.values().stream()
                .flatMap(rivals -> new Ranking(exercise, submission.syllabus()).best(rivals).stream())
                .toList();
        return best.size() > byLanguage.size()
                ? new Choice(List.of(), best, false)
                : new Choice(ofTheLatestAttempt(best), List.of(), isComplete(exercise));
    }

    /** Of one file in each language. An earlier attempt's Java would otherwise hide the later one's functions. */
    private static List<HandedIn> ofTheLatestAttempt(List<HandedIn> best) {
        return best.stream()
                .filter(file -> best.stream()
                        .noneMatch(other -> other.isEdited()
                                && !other.attempt().equals(PlatformName.UNDATED)
                                && other.attempt().compareTo(file.attempt()) > 0))
                .toList();
    }

    private boolean isComplete(ExerciseFolder exercise) {
        boolean answered = isAnswered(exercise);
        return !hasOnlyOtherFiles()
                && files.stream().filter(HandedIn::isUnread).noneMatch(file -> {
                    Set<ExerciseFolder> named = submission.syllabus().namedIn(file.own());
                    boolean aside = answered && ASIDES.contains(file.content());
                    return !aside && (named.isEmpty() || named.contains(exercise));
                });
    }

    /** They handed something in, such as a PDF, and only a person can tell what it is worth. */
    private boolean hasOnlyOtherFiles() {
        return HandedIn.exercisesIn(files).isEmpty()
                && manifests().isEmpty()
                && files.stream()
                        .anyMatch(file ->
                                file.content() instanceof Reason reason && reason.weight() != Reason.Weight.ROUTINE);
    }

    /** One for each file. */
    List<FileUse> uses() {
        return files.stream()
                .map(file -> new FileUse(file.path(), usedFor(file), reasonAgainst(file)))
                .toList();
    }

    private List<String> usedFor(HandedIn file) {
        if (file.content() instanceof HandedIn.OwnRecord && people.isEmpty()) {
            return List.of("by-hand");
        }
        return choices.entrySet().stream()
                .filter(choice -> choice.getValue().used().contains(file))
                .map(choice -> choice.getKey().name())
                .toList();
    }

    private Optional<Reason> reasonAgainst(HandedIn file) {
        if (file.content() instanceof Reason reason) {
            return Optional.of(reason);
        }
        if (!people.isEmpty()) {
            return Optional.of(Reason.WHOSE);
        }
        if (!usedFor(file).isEmpty()) {
            return Optional.empty();
        }
        List<Choice> rivals = choices.keySet().stream()
                .filter(file.fits()::containsKey)
                .map(this::choice)
                .toList();
        if (!file.isEdited()) {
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
        boolean lacking = !choices.keySet().stream().allMatch(this::isAnswered);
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
        if (submission.deliveries().stream()
                .flatMap(one -> one.named().stream())
                .anyMatch(PlatformName::late)) {
            notes.add(new Note.Late());
        }
        if (!people.isEmpty()) {
            notes.add(new Note.Whose(submission.student(), people));
        } else {
            choices.forEach((exercise, choice) -> notes.addAll(notesOn(exercise, choice)));
        }
        return notes;
    }

    private List<Note> notesOn(ExerciseFolder exercise, Choice choice) {
        if (!choice.undecided().isEmpty()) {
            return List.of(new Note.Undecided(exercise.name(), shown(choice.undecided().stream())));
        }
        List<Note> notes = new ArrayList<>();
        List<String> used = shown(choice.used().stream());
        List<String> passedOver =
                shown(fitting(exercise, files).stream().filter(file -> file.isEdited() && !repeats(file, choice)));
        if (!passedOver.isEmpty() || choice.used().stream().anyMatch(Ranking::isSetAside)) {
            notes.add(new Note.Chosen(exercise.name(), used, passedOver));
        }
        if (choice.used().stream().anyMatch(Ranking::isInSolutions)) {
            notes.add(new Note.FromSolutions(exercise.name()));
        }
        return notes;
    }

    private boolean isAnswered(ExerciseFolder exercise) {
        return fitting(exercise, files).stream().anyMatch(HandedIn::isEdited);
    }

    private static boolean repeats(HandedIn file, Choice choice) {
        return choice.used().stream()
                .anyMatch(used -> used.answers().text().equals(file.answers().text()));
    }

    private static List<String> shown(Stream<HandedIn> files) {
        return files.map(HandedIn::shown).toList();
    }
}
