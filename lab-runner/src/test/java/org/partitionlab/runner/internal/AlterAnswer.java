package org.partitionlab.runner.internal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.partitionlab.course.internal.catalog.ExerciseFolder;

/** Makes answers to 03-alter, the quickest exercise, from a line of code. */
final class AlterAnswer {

    static final ExerciseFolder ALTER = new ExerciseFolder(Course.ROOT, "03-alter");
    static final String RULE = "static boolean keyMoves(int hash, int before, int after) ";
    static final String GROW = "static void growOrders(org.partitionlab.course.Lab lab) throws Exception ";

    /** Stands in for a machine whose disk fails during task 1. */
    static final String BREAK_THE_DISK = GROW + """
                {
                    var data = java.nio.file.Path.of(lab.admin().describeLogDirs(java.util.List.of(2))
                            .allDescriptions().get().get(2).keySet().iterator().next());
                    java.nio.file.Files.move(data, data.resolveSibling("gone"));
                    java.nio.file.Files.createFile(data);
                    lab.run("kafka-topics.sh --create --topic more --replica-assignment 2");
                    while (true) {
                        lab.layout();
                    }
                }""";

    private AlterAnswer() {}

    /** The code is on line 3 of {@code Answers.java} in the folder. The run's files go to {@code run} beside it. */
    static Job job(Path folder, int task, String code) throws IOException {
        Path answers = Files.writeString(
                folder.resolve("Answers.java"),
                "package " + ALTER.packageName() + ";\nclass Answers {\n" + code + "\n}");
        return Job.tasks(ALTER, answers, folder.resolve("run")).only(task);
    }
}
