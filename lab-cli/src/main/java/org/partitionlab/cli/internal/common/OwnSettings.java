package org.partitionlab.cli.internal.common;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.partitionlab.cluster.LabCluster;
import org.partitionlab.rehearsal.internal.bridge.ReleaseApi;
import org.partitionlab.rehearsal.internal.settings.BrokerSettings;
import org.partitionlab.rehearsal.internal.settings.GivenSettings;
import org.partitionlab.rehearsal.internal.settings.KnownKeys;
import org.partitionlab.support.internal.Phrases;

/** {@code --settings} of {@code up} and {@code survive}: a user's own settings, read and sifted as for a rehearsal. */
public final class OwnSettings {
    private OwnSettings() {}

    /** Gives every node those that it can have. {@code warn} is told of all the rest, by name and never by value. */
    public static void addTo(LabCluster.Builder builder, Path file, ReleaseApi release, Consumer<String> warn) {
        GivenSettings given = GivenSettings.read(file);
        BrokerSettings settings = BrokerSettings.of(given.inForce(), new KnownKeys(release));
        settings.used().forEach(builder::setting);
        settings.leftOut().forEach((reason, keys) -> warn.accept(leftOut(file, keys, reason.words())));
        given.unread().forEach(part -> warn.accept(leftOut(file, part.names(), part.why())));
        List<String> differing = Stream.of(GivenSettings.Place.values())
                .flatMap(place -> given.differing(place).stream())
                .filter(settings.used()::containsKey)
                .toList();
        Phrases.naming("The nodes in " + file + " differ in ", differing, ". All get the first one's value.")
                .ifPresent(warn);
    }

    private static String leftOut(Path file, List<String> names, String why) {
        return "Left out of " + file + ": " + String.join(", ", names) + ". " + why + (why.endsWith(".") ? "" : ".");
    }
}
