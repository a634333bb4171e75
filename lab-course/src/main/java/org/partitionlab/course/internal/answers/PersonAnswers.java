package org.partitionlab.course.internal.answers;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.partitionlab.cluster.internal.terminal.AimedTool;
import org.partitionlab.course.internal.record.Entry;
import org.partitionlab.course.internal.transcript.Transcript;
import org.partitionlab.shell.internal.ClusterControl;
import org.partitionlab.shell.internal.Words;

/** Hands each call over to a person, who has all the time that they need. The transcript gets what they answer. */
public record PersonAnswers(Person person, Transcript transcript) implements Answerer {
    private static final ClusterControl NOT_YET =
            ClusterControl.none("your answer comes first, and then Kafka's. Type task to see the question.");

    @Override
    public @Nullable Object answer(AnswerCall call) throws IOException {
        Optional<LabControl> lab = call.bench().map(Workbench::control);
        List<String> given = lab.isEmpty() ? List.of() : lab.get().copyFilesTo(person.folder());
        Person.Turn turn = new Person.Turn(
                call.words(),
                call.question(),
                call.isAction() ? null : call.form(),
                given,
                lab.isPresent() ? lab.get() : NOT_YET,
                lab.isPresent(),
                words -> call.read(lines(call, words)));
        List<String> words = person.take(turn).orElseThrow(ToDo::new);
        if (!call.isAction()) {
            transcript.add(new Entry.Command("answer " + Words.quoted(words), "", "(to: " + call.question() + ")", 0));
        }
        return call.resultOf(lines(call, words));
    }

    @Override
    public Duration allowance() {
        return AimedTool.NO_LIMIT;
    }

    /** {@code answer truck-7 in Oslo} is one value, and {@code answer a=1 b=2} is two. */
    private static List<String> lines(AnswerCall call, List<String> words) {
        return (call.takesOneLine() ? Stream.of(String.join(" ", words)) : words.stream())
                .flatMap(String::lines)
                .toList();
    }
}
