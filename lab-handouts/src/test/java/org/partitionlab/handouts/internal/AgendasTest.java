package org.partitionlab.handouts.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.partitionlab.course.internal.catalog.CoursePart;
import org.partitionlab.course.internal.catalog.DrillFolder;
import org.partitionlab.course.internal.catalog.ExerciseFolder;
import org.partitionlab.course.internal.catalog.Lesson;
import org.partitionlab.runner.internal.study.Drills;

class AgendasTest {
    private static final Path ROOT = Path.of("").toAbsolutePath().getParent();

    static Stream<Agendas.ShortCourse> agendas() {
        Agendas.ShortCourse term = new Agendas.ShortCourse(
                "A term",
                CoursePart.exercisesInOrder(ROOT).stream()
                        .map(ExerciseFolder::number)
                        .toList(),
                DrillFolder.all(ROOT).stream().map(DrillFolder::name).toList());
        return Stream.concat(Agendas.SHORT_COURSES.stream(), Stream.of(term));
    }

    static List<ExerciseFolder> exercises() {
        return ExerciseFolder.all(ROOT);
    }

    private static Set<String> allThatIsNeededFor(ExerciseFolder exercise) {
        Set<String> needed = new HashSet<>(exercise.lesson().needs());
        exercise.lesson()
                .needs()
                .forEach(number -> needed.addAll(allThatIsNeededFor(ExerciseFolder.named(ROOT, number))));
        return needed;
    }

    @ParameterizedTest
    @MethodSource("agendas")
    void anAgendaHasWhatItsExercisesAndDrillsNeedBeforeThem(Agendas.ShortCourse agenda) {
        List<String> done = new ArrayList<>();
        for (String number : agenda.exercises()) {
            assertThat(ExerciseFolder.named(ROOT, number).lesson().needs())
                    .as(number)
                    .isSubsetOf(done);
            done.add(number);
        }
        for (String drill : agenda.drills()) {
            assertThat(new Drills(ROOT).named(drill).lesson().needs())
                    .as(drill)
                    .isNotEmpty()
                    .isSubsetOf(done);
        }
    }

    @ParameterizedTest
    @MethodSource("exercises")
    void anExerciseNeedsEachOneThatItsTasksAndHintsCite(ExerciseFolder exercise) {
        Lesson lesson = exercise.lesson();
        String text = lesson.texts() + " " + lesson.hints();

        assertThat(text).doesNotContain("previous exercise");
        assertThat(Pattern.compile("[Ee]xercise (\\d\\d)")
                        .matcher(text)
                        .results()
                        .map(cited -> cited.group(1)))
                .isSubsetOf(allThatIsNeededFor(exercise));
    }

    @Test
    void theCoursesOwnAgendasNameTheirDrillsAndHaveNoGaps() {
        assertThat(Agendas.of(ROOT, exercises()).body())
                .contains("./lab drill 2", "--exercise 01,02,03,05,06,09,10,11,12", "_Break_", "_Lunch_")
                .doesNotContain("leaves out");
    }

    @Test
    void halfADayIsTheCoreWithItsDrills() {
        CoursePart core = CoursePart.all(ROOT).get(0);

        assertThat(Agendas.SHORT_COURSES.get(0))
                .isEqualTo(new Agendas.ShortCourse(
                        "Half a day",
                        core.exercises().stream().map(ExerciseFolder::number).toList(),
                        core.drills().stream().map(DrillFolder::name).toList()));
        assertThat(Agendas.of(ROOT, exercises()).body())
                .containsPattern("--exercise 01,02,03,05,06\\W+ It ends at 12:45");
    }

    @Test
    void anInstructorsOwnChoiceIsToldWhatItLacks() {
        List<ExerciseFolder> chosen = Stream.of("06", "12")
                .map(number -> ExerciseFolder.named(ROOT, number))
                .toList();

        assertThat(Agendas.of(ROOT, chosen).body())
                .contains("Exercise 12 builds on 09, 10, which this agenda leaves out.");
    }
}
