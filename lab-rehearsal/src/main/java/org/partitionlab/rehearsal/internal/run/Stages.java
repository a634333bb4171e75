package org.partitionlab.rehearsal.internal.run;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.partitionlab.support.internal.ConsoleText;

/** The stages that a rehearsal has begun, which it announces as it goes. */
public final class Stages {

    private final List<String> begun = new ArrayList<>();
    private final Consumer<String> progress;

    public Stages(Consumer<String> progress) {
        this.progress = progress;
    }

    public void begin(String stage) {
        begun.add(stage);
        progress.accept("[" + begun.size() + "] " + stage);
    }

    /** A line under the present stage. */
    public void tell(String sentence) {
        progress.accept(ConsoleText.wrap(sentence, 4).stripTrailing());
    }

    public String present() {
        return begun.get(begun.size() - 1);
    }

    public List<String> all() {
        return List.copyOf(begun);
    }
}
