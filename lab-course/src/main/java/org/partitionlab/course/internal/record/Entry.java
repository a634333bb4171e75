package org.partitionlab.course.internal.record;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.databind.annotation.JsonSerialize;
import org.jspecify.annotations.Nullable;
import org.partitionlab.layout.Layout;
import org.partitionlab.layout.internal.GroupSketch;
import org.partitionlab.layout.internal.LogSketch;
import org.partitionlab.layout.internal.Sketch;

/** One thing that happened in a walkthrough or a task. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "kind")
@JsonSubTypes({
    @JsonSubTypes.Type(value = Entry.Step.class, name = "step"),
    @JsonSubTypes.Type(value = Entry.Note.class, name = "note"),
    @JsonSubTypes.Type(value = Entry.Command.class, name = "command"),
    @JsonSubTypes.Type(value = Entry.File.class, name = "file"),
    @JsonSubTypes.Type(value = Entry.Call.class, name = "call"),
    @JsonSubTypes.Type(value = Entry.Picture.class, name = "picture"),
    @JsonSubTypes.Type(value = Entry.Logs.class, name = "logs"),
    @JsonSubTypes.Type(value = Entry.Rebalance.class, name = "rebalance"),
    @JsonSubTypes.Type(value = Entry.Varies.class, name = "varies"),
    @JsonSubTypes.Type(value = Entry.EndVaries.class, name = "end-varies")
})
public sealed interface Entry {

    /** A heading within a walkthrough. */
    record Step(String title) implements Entry {}

    /** Narration. Text between backticks is code. */
    record Note(String text) implements Entry {}

    /** A command in the terminal, with its standard input and all that it printed. */
    record Command(String command, String input, String output, int exitStatus) implements Entry {}

    /** A file: one that is written by hand for the commands after it, or one that is only shown. */
    record File(String name, String content, boolean byHand) implements Entry {}

    /** Something done from Java, with Kafka's error if it refused. */
    record Call(String what, @Nullable String error) implements Entry {}

    /** A layout, with an earlier one to compare it to if there is one. */
    record Picture(
            @JsonSerialize(converter = LayoutJson.class) @Nullable
            Layout before,

            @JsonSerialize(converter = LayoutJson.class) Layout after)
            implements Entry {}

    /** A picture of something that a layout does not hold. */
    sealed interface Sketched extends Entry {
        Sketch sketch();
    }

    /** Logs side by side. */
    record Logs(LogSketch sketch) implements Sketched {}

    /** What a rebalance did to the members of a group. */
    record Rebalance(GroupSketch sketch) implements Sketched {}

    /** What follows, up to {@link EndVaries}, depends on something that Kafka chooses at random. */
    record Varies(String what) implements Entry {}

    /** Ends what {@link Varies} began. */
    record EndVaries() implements Entry {}
}
