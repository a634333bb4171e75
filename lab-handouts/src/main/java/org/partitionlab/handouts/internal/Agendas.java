package org.partitionlab.handouts.internal;

import static java.util.stream.Collectors.joining;

import java.time.LocalTime;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.partitionlab.course.internal.catalog.ExerciseFolder;
import org.partitionlab.course.internal.catalog.Lesson;
import org.partitionlab.support.internal.Adoc;

/** Timetables, worked out from the lessons' own durations. */
final class Agendas {
    private static final LocalTime START = LocalTime.of(9, 0);
    private static final LocalTime EARLIEST_LUNCH = LocalTime.of(12, 0);
    private static final int MOST_WITHOUT_BREAK = 105;
    private static final int DRILL_MINUTES = 25;
    private static final int WEEKLY_MINUTES = 100;
    private static final List<String> HALF_A_DAY = List.of("01", "03", "05", "06");
    private static final List<String> ONE_DAY = List.of("01", "02", "03", "05", "06", "07", "11", "12");

    private record Slot(String what, int minutes) {}

    private Agendas() {}

    static Page of(List<ExerciseFolder> course, List<ExerciseFolder> chosen) {
        String body = "Send out _Getting started_ a week before, and ask everybody to run `./lab doctor`.\n\n"
                + day("Half a day", numbered(course, HALF_A_DAY), 1)
                + day("One day", numbered(course, ONE_DAY), 2)
                + (chosen.equals(course) ? "" : day("The exercises of this edition", chosen, 0))
                + term(course);
        return new Page("agendas", "Agendas", "", body);
    }

    private static List<ExerciseFolder> numbered(List<ExerciseFolder> course, List<String> numbers) {
        return course.stream()
                .filter(exercise -> numbers.contains(numberOf(exercise)))
                .toList();
    }

    private static String numberOf(ExerciseFolder exercise) {
        return exercise.name().substring(0, 2);
    }

    private static Slot slotOf(ExerciseFolder exercise) {
        Lesson lesson = exercise.lesson();
        return new Slot(numberOf(exercise) + ". " + lesson.title(), lesson.minutes());
    }

    private static String day(String title, List<ExerciseFolder> exercises, int drills) {
        List<Slot> slots = new ArrayList<>(List.of(new Slot("Welcome, `./lab doctor`, and the primer", 25)));
        exercises.forEach(exercise -> slots.add(slotOf(exercise)));
        slots.addAll(Collections.nCopies(drills, new Slot("A drill, in pairs", DRILL_MINUTES)));
        slots.add(new Slot("Questions, and handing in", 10));

        StringBuilder table = new StringBuilder("[cols=\"1,1,6\"]\n|===\n|Time |Minutes |What\n\n");
        LocalTime time = START;
        int sinceBreak = 0;
        int left = slots.stream().mapToInt(Slot::minutes).sum();
        boolean lunched = false;
        for (Slot slot : slots) {
            boolean lunch = !lunched && !time.isBefore(EARLIEST_LUNCH) && left > 60;
            if (lunch || (sinceBreak + slot.minutes() > MOST_WITHOUT_BREAK && left > 15)) {
                table.append(row(time, lunch ? new Slot("_Lunch_", 60) : new Slot("_Break_", 15)));
                time = time.plusMinutes(lunch ? 60 : 15);
                lunched |= lunch;
                sinceBreak = 0;
            }
            table.append(row(time, slot));
            time = time.plusMinutes(slot.minutes());
            sinceBreak += slot.minutes();
            left -= slot.minutes();
        }
        String choice = exercises.stream().map(Agendas::numberOf).collect(joining(","));
        return Handout.section(
                title,
                "Hand it out with " + Adoc.code("./lab init DIR --exercise " + choice) + ". It ends at " + time
                        + ".\n\n" + table + "|===\n\n");
    }

    private static String row(LocalTime time, Slot slot) {
        return "|" + time + " |" + slot.minutes() + " |" + slot.what().replace("|", "&#124;") + "\n";
    }

    private static String term(List<ExerciseFolder> course) {
        List<List<Slot>> weeks =
                new ArrayList<>(List.of(new ArrayList<>(List.of(new Slot("Setting up, and the primer", 30)))));
        Stream.concat(
                        course.stream().map(Agendas::slotOf),
                        Collections.nCopies(8, new Slot("A drill", DRILL_MINUTES)).stream())
                .forEach(slot -> {
                    if (weeks.get(weeks.size() - 1).stream()
                                            .mapToInt(Slot::minutes)
                                            .sum()
                                    + slot.minutes()
                            > WEEKLY_MINUTES - 10) {
                        weeks.add(new ArrayList<>());
                    }
                    weeks.get(weeks.size() - 1).add(slot);
                });
        String rows = IntStream.range(0, weeks.size())
                .mapToObj(week -> "|" + (week + 1) + " |"
                        + weeks.get(week).stream()
                                .map(slot -> slot.what().replace("|", "&#124;") + " (" + slot.minutes() + ")")
                                .collect(joining("; "))
                        + "\n")
                .collect(joining());
        return Handout.section(
                "A term",
                "One meeting of " + WEEKLY_MINUTES + " minutes a week, with a break of 10 after its first part."
                        + " Collect each week's answers at the next meeting.\n\n[cols=\"1,8\"]\n|===\n|Week"
                        + " |What, with its minutes\n\n"
                        + rows + "|===\n\n");
    }
}
