package org.partitionlab.runner.internal.trial;

import java.nio.file.Path;
import org.partitionlab.support.internal.ConsoleText;
import org.partitionlab.support.internal.Folders;

/**
 * Something that keeps an exercise from being handed out.
 *
 * @param file where to look
 * @param problem what is wrong
 * @param nextStep what to do
 */
public record Fault(Path file, String problem, String nextStep) {
    @Override
    public String toString() {
        return Folders.display(file) + "\n" + ConsoleText.wrap(problem + "\nNext: " + nextStep, 4);
    }
}
