package org.partitionlab.runner.internal.byhand;

import java.io.IOException;
import java.nio.file.Path;
import java.util.function.Supplier;
import org.partitionlab.course.internal.catalog.CourseFolder;
import org.partitionlab.course.internal.catalog.CourseUnit;
import org.partitionlab.course.internal.console.VerdictText;
import org.partitionlab.course.internal.record.Section;
import org.partitionlab.runner.internal.Job;
import org.partitionlab.runner.internal.JobResult;
import org.partitionlab.runner.internal.Runner;
import org.partitionlab.runner.internal.SourceCompiler;
import org.partitionlab.runner.internal.study.Drills;
import org.partitionlab.runner.internal.study.Hints;
import org.partitionlab.runner.internal.study.ProgressText;
import org.partitionlab.shell.internal.Call;
import org.partitionlab.support.internal.JavaCommand;
import org.partitionlab.support.internal.LabException;

/**
 * The commands of {@code ./lab try} that teach, and leave the attempt as it is.
 *
 * @param inTurn whether a task is waiting for the person
 */
record StudyCommands(Supplier<Place> place, Supplier<Boolean> inTurn, SourceCompiler compiler, VerdictText style) {
    int hint(Call call) throws IOException {
        Place here = place.get();
        if (here.isWalkthrough()) {
            throw new LabException("a walkthrough has no hints.");
        }
        call.print(Hints.showNext(here.exercise(), here.number(), here.lesson()));
        // By hand, nothing else has shown the lesson yet.
        if (!here.isDrill()) {
            call.print("\n  Type lesson to read the lesson, or walkthrough to watch an example.\n");
        }
        return 0;
    }

    int lesson(Call call) {
        call.print(place.get().lesson().introduction());
        return 0;
    }

    int walkthrough(Call call) {
        CourseUnit exercise = place.get().exercise();
        Job job = Job.whole(exercise, exercise.stub(), exercise.folder().resolve("target/walkthrough"))
                .only(Section.WALKTHROUGH);
        JobResult result = call.interruptibly(() -> {
            try (Runner runner = new Runner(compiler, JavaCommand.ownClassPath())) {
                return runner.run(job, line -> call.print(line + "\n"));
            } catch (IOException | InterruptedException e) {
                throw new LabException("the walkthrough was cut short.", e);
            }
        });
        call.printError(result.problem());
        if (inTurn.get()) {
            call.print("  That was the walkthrough. Type task to see your task again.\n");
        }
        return result instanceof JobResult.Ran ? 0 : 1;
    }

    int list(Call call) {
        Path root = place.get().exercise().root();
        String progress = place.get().isDrill()
                ? new Drills(root).progress(style)
                : ProgressText.tasks(new CourseFolder(root), style);
        call.print(progress + "\n");
        return 0;
    }
}
