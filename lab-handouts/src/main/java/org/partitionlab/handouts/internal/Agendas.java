package org.partitionlab.handouts.internal;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.time.LocalTime;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.partitionlab.course.internal.catalog.CoursePart;
import org.partitionlab.course.internal.catalog.DrillFolder;
import org.partitionlab.course.internal.catalog.ExerciseFolder;
import org.partitionlab.course.internal.catalog.Lesson;
import org.partitionlab.support.internal.Adoc;

/** Timetables, worked out from the lessons' own durations. */
final class Agendas {
    private static final LocalTime START = LocalTime.of(9, 0);
    private static final LocalTime EARLIEST_LUNCH = LocalTime.of(12, 0);
    private static final int MOST_WITHOUT_BREAK = 105;
    private static final int WEEKLY_MINUTES = 100;

    static final List<ShortCourse> SHORT_COURSES = List.of(
            new ShortCourse("Half a day", List.of("01", "02", "03", "05", "06"), List.of("ghost-broker")),
            new ShortCourse(
                    "One day",
                    List.of("01", "02", "03", "05", "06", "09", "10", "11", "12"),
                    List.of("busy-broker", "stuck-move")));

    /** A choice of exercises, by number, and of drills that need no others, by name. */
    record ShortCourse(String title, List<String> exercises, List<String> drills) {}

    /** {@code what} is a cell of a table, in AsciiDoc. */
    private record Slot(String what, int minutes) {}

    private Agendas() {}

    static Page of(Path root, List<ExerciseFolder> chosen) {
        List<ExerciseFolder> course = ExerciseFolder.all(root);
        StringBuilder body = new StringBuilder(
                "Send out _Getting started_ a week before, and ask everybody to run `./lab doctor`.\n\n");
        for (ShortCourse agenda : SHORT_COURSES) {
            List<ExerciseFolder> exercises = CoursePart.exercisesInOrder(root).stream()
                    .filter(exercise -> agenda.exercises().contains(exercise.number()))
                    .toList();
            body.append(day(agenda.title(), exercises, drillSlots(root, agenda.drills()::contains)));
        }
        body.append(chosen.equals(course) ? "" : day("The exercises of this edition", chosen, List.of()));
        return new Page("agendas", "Agendas", "", body + term(CoursePart.all(root)));
    }

    private static Slot slotOf(ExerciseFolder exercise) {
        Lesson lesson = exercise.lesson();
        return new Slot(exercise.number() + ". " + lesson.title().replace("|", "&#124;"), lesson.minutes());
    }

    private static List<Slot> drillSlots(Path root, Predicate<String> wanted) {
        return DrillFolder.all(root).stream()
                .filter(drill -> wanted.test(drill.name()))
                .map(Agendas::slotOf)
                .toList();
    }

    private static Slot slotOf(DrillFolder drill) {
        return new Slot(Adoc.code("./lab drill " + drill.number()), DrillPage.MINUTES);
    }

    /** A sentence for each exercise that builds on one which these leave out. */
    private static String gapsIn(List<ExerciseFolder> exercises) {
        List<String> present = exercises.stream().map(ExerciseFolder::number).toList();
        StringBuilder gaps = new StringBuilder();
        for (ExerciseFolder exercise : exercises) {
            List<String> lacking = new ArrayList<>(exercise.lesson().needs());
            lacking.removeAll(present);
            if (!lacking.isEmpty()) {
                gaps.append(" Exercise " + exercise.number() + " builds on " + String.join(", ", lacking)
                        + ", which this agenda leaves out.");
            }
        }
        return gaps.toString();
    }

    private static String day(String title, List<ExerciseFolder> exercises, List<Slot> drills) {
        List<Slot> slots = new ArrayList<>(List.of(new Slot("Welcome, `./lab doctor`, and the primer", 25)));
        exercises.forEach(exercise -> slots.add(slotOf(exercise)));
        drills.forEach(drill -> slots.add(new Slot("In pairs: " + drill.what(), drill.minutes())));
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
        String choice = exercises.stream().map(ExerciseFolder::number).collect(joining(","));
        return Handout.section(
                title,
                "Hand it out with " + Adoc.code("./lab init DIR --exercise " + choice) + ". It ends at " + time + "."
                        + gapsIn(exercises) + "\n\n" + table + "|===\n\n");
    }

    private static String row(LocalTime time, Slot slot) {
        return "|" + time + " |" + slot.minutes() + " |" + slot.what() + "\n";
    }

    private static String term(List<CoursePart> parts) {
        List<List<Slot>> weeks =
                new ArrayList<>(List.of(new ArrayList<>(List.of(new Slot("Setting up, and the primer", 30)))));
        parts.stream()
                .flatMap(part -> Stream.concat(
                        part.exercises().stream().map(Agendas::slotOf),
                        part.drills().stream().map(Agendas::slotOf)))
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
        StringBuilder rows = new StringBuilder();
        for (int week = 0; week < weeks.size(); week++) {
            Stream<String> slots = weeks.get(week).stream().map(slot -> slot.what() + " (" + slot.minutes() + ")");
            rows.append(slots.collect(joining("; ", "|" + (week + 1) + " |", "\n")));
        }
        return Handout.section(
                "A term",
                "One meeting of " + WEEKLY_MINUTES + " minutes a week, with a break of 10 after its first part."
                        + " Each part of the course ends with its drills. Collect each week's answers at"
                        + " the next meeting.\n\n[cols=\"1,8\"]\n|===\n|Week"
                        + " |What, with its minutes\n\n"
                        + rows + "|===\n\n");
    }
}
