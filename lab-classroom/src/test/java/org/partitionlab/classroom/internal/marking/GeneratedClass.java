package org.partitionlab.classroom.internal.marking;

import static org.partitionlab.classroom.internal.marking.Sorted.MARKED;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import org.partitionlab.course.internal.catalog.ExerciseFolder;

/** A class that follows from a seed, with the rows that it must give. */
final class GeneratedClass {
    private static final List<List<String>> NAMES = List.of(
            List.of("alice", "Bob Lee", "j.kim", "o'neil", "김민준", "Zoë", "kim_s"),
            List.of("21-001", "21-002", "21-003", "22-001", "2026001", "2026002"),
            List.of("1", "2", "3", "4", "11", "02"),
            List.of("2026-03-01", "2026-03-02", "2026_03_01_kim", "2026_03_01_lee", "x_2026_11_12_a", "x_2026_11_12_b"),
            List.of("02-create", "03-alter", "11-failover", "01-kim", "lab-three", "lab-4"),
            List.of("lab-3-alice", "lab-3-bob", "lab-3-x9", "03-alter-kim", "kafka-class-lee", "answers-park"),
            List.of("Ann", "Ben", "student1", "student2", "submission_4711", "submission_4712"));

    /** Two of these alone are rightly read as one student's folders. Beside two classmates, each is a student. */
    private static final List<String> ODD_NAMES =
            List.of("target", "backup", "docs", "drills", "solutions", "old", "src");

    private static final List<String> WRAPPERS = List.of(
            "in/",
            "in/class/",
            "in/submissions/2026 fall/",
            "in/export.zip/",
            "in/download.zip/class.zip/class/",
            "class.zip/",
            "class.zip/class/",
            "cs101.zip/cs101/week 3/",
            "in/kafka.zip/lab-3-submissions/");

    /** Where a student keeps the file {@code %2$s} of the exercise {@code %1$s}. */
    private static final List<String> PLACES = List.of(
            "%s/%s",
            "lab-three/src/%s/%s",
            "partition-lab/exercises/%s/%s",
            "work.zip/%s/%s",
            "my stuff/2026-03-01/%s/src/main/java/%s",
            "a.zip/b.zip/과제/%s/%s");

    enum Platform {
        FOLDERS,
        ZIPS,
        MOODLE,
        CANVAS,
        CANVAS_ANONYMOUS,
        BLACKBOARD
    }

    /** What can be wrong with one student's work. */
    enum Trouble {
        DAMAGED_ZIP,
        RAR,
        ONLY_A_PDF,
        NOT_TEXT,
        TOO_LARGE
    }

    /** {@code expected} is what {@link Sorted#used} must give for each exercise. */
    record Student(String row, Map<String, byte[]> files, List<String> expected) {}

    final List<Student> students = new ArrayList<>();
    private final Random random;
    private final Platform platform;
    private final String wrapper;
    private final boolean finder;
    private int upload = 500;

    GeneratedClass(long seed) {
        random = new Random(new SplittableRandom(seed).nextLong());
        platform = any(List.of(Platform.values()));
        wrapper = any(WRAPPERS);
        finder = random.nextBoolean();
        List<String> names = new ArrayList<>(any(NAMES));
        Collections.shuffle(names, random);
        int count = 2 + random.nextInt(4);
        for (String name : names.subList(0, count)) {
            students.add(student(name, 101 + students.size()));
        }
        if (random.nextBoolean()) {
            students.add(student(any(ODD_NAMES), 101 + students.size()));
        }
    }

    /** The folder or zip to give. */
    String given() {
        return wrapper.substring(0, wrapper.indexOf('/'));
    }

    Tree tree(List<Student> present) {
        Tree tree =
                new Tree().fromFinder(finder).with(wrapper + "grades.csv", "").with(wrapper + ".DS_Store", "");
        present.forEach(student -> student.files().forEach(tree::with));
        return tree;
    }

    private Student student(String name, int id) {
        Map<String, byte[]> files = new LinkedHashMap<>();
        List<String> expected = new ArrayList<>();
        // Two sound students answer one exercise, as in any real class. The others may do anything.
        if (students.size() >= 2 && random.nextInt(3) == 0) {
            Trouble trouble = any(List.of(Trouble.values()));
            String file =
                    switch (trouble) {
                        case DAMAGED_ZIP -> "work.zip";
                        case RAR -> "work.rar";
                        case ONLY_A_PDF -> "report.pdf";
                        case NOT_TEXT, TOO_LARGE -> "answers.sh";
                    };
            files.put(path(name, id, file), new byte[trouble == Trouble.TOO_LARGE ? (1 << 20) + 1 : 9]);
            return new Student(row(name, id), files, List.of("?", "?", "?"));
        }
        boolean loose = platform.compareTo(Platform.MOODLE) > 0 && random.nextBoolean();
        String place = loose ? "%2$s" : platform.compareTo(Platform.MOODLE) > 0 ? "w.zip/%s/%s" : any(PLACES);
        place = platform == Platform.ZIPS ? place.replace("a.zip/", "") : place;
        for (ExerciseFolder exercise : MARKED) {
            if (random.nextBoolean() && (students.size() >= 2 || !exercise.equals(Sorted.ALTER))) {
                expected.add("0");
                continue;
            }
            String tag = id + "/" + exercise.name();
            boolean java = random.nextBoolean();
            String file = (java ? "Answers%s.java" : "answers%s.sh").formatted(loose ? "-" + files.size() : "");
            String text = java ? Sorted.java(exercise, tag) : Sorted.script(exercise, tag);
            files.put(path(name, id, place.formatted(exercise.name(), file)), saved(text));
            expected.add(tag);
        }
        if (files.isEmpty()) {
            files.put(path(name, id, "report.pdf"), new byte[1]);
            return new Student(row(name, id), files, List.of("?", "?", "?"));
        }
        for (String extra : loose ? List.of("photo.png") : List.of("notes.txt", ".git/HEAD", "Helper.java")) {
            if (random.nextBoolean()) {
                files.put(path(name, id, place.formatted("03-alter", extra)), saved("nothing"));
            }
        }
        if (platform == Platform.BLACKBOARD) {
            files.put(path(name, id, "").replaceFirst("_$", ".txt"), saved("Name: " + name));
        }
        return new Student(row(name, id), files, expected);
    }

    private String path(String name, int id, String own) {
        boolean zipped = own.contains("/");
        int number = zipped ? 7 : ++upload;
        String late = id % 2 == 0 ? "LATE_" : "";
        return wrapper
                + switch (platform) {
                    case FOLDERS -> name + "/" + own;
                    case ZIPS -> name + ".zip/" + own;
                    case MOODLE -> name + "_" + id + "_assignsubmission_file/" + own;
                    case CANVAS -> "kim_" + late + id + "_" + number + "_" + own;
                    case CANVAS_ANONYMOUS -> late + "anon_aB" + id + "_" + number + "_" + own;
                    case BLACKBOARD -> "Lab 3_u" + id + "_attempt_2026-03-01-09-30-00_" + own;
                };
    }

    private String row(String name, int id) {
        return switch (platform) {
            case FOLDERS, ZIPS -> name;
            case MOODLE -> name + " (" + id + ")";
            case CANVAS -> "kim (" + id + ")";
            case CANVAS_ANONYMOUS -> "anon (aB" + id + ")";
            case BLACKBOARD -> "u" + id;
        };
    }

    private byte[] saved(String text) {
        return switch (random.nextInt(3)) {
            case 0 -> text.getBytes(StandardCharsets.UTF_8);
            case 1 -> ("\uFEFF" + text.replace("\n", "\r\n")).getBytes(StandardCharsets.UTF_8);
            default -> ("\uFEFF" + text).getBytes(StandardCharsets.UTF_16LE);
        };
    }

    private <T> T any(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
