package org.partitionlab.rehearsal.internal.upgrade;

import static java.util.Objects.requireNonNullElse;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.partitionlab.rehearsal.internal.settings.GivenSettings;
import org.partitionlab.rehearsal.internal.settings.GivenSettings.Place;

/**
 * What is known of the cluster whose upgrade is rehearsed.
 *
 * @param brokers the brokers' files and their dynamic settings
 * @param controller the controller's file; null if none was given
 * @param topics its topics
 * @param live what only a running cluster tells; null for files
 * @param gaps what could not be read, in sentences
 */
public record UserCluster(
        GivenSettings brokers,
        @Nullable GivenSettings controller,
        Topics topics,
        @Nullable Live live,
        List<String> gaps) {

    /** A topic's replication factor, and its settings. */
    public record Topic(int factor, Map<String, String> settings) {}

    /**
     * All topics that are known to exist.
     *
     * @param read by name
     * @param unread those whose settings are not known
     * @param showInherited whether the settings include, unmarked, those that a topic inherits
     */
    public record Topics(Map<String, Topic> read, List<String> unread, boolean showInherited) {
        public static final Topics NONE = new Topics(Map.of(), List.of(), false);
    }

    /**
     * A running cluster.
     *
     * @param toolOptions those with which Kafka's tools reach it, as they are typed
     * @param features the finalised level of each feature
     */
    public record Live(String toolOptions, Map<String, Integer> features) {}

    /** Where nodes differ, a value is the first one's. */
    Map<String, String> settings(Part part) {
        return switch (part) {
            case BROKERS -> brokers.in(Place.FILE);
            case CONTROLLER ->
                controller != null ? controller.inForce() : combined() ? brokers.in(Place.FILE) : Map.of();
            case ALL_BROKERS -> brokers.in(Place.ALL_BROKERS);
            case ONE_BROKER -> brokers.in(Place.ONE_BROKER);
            default -> throw new IllegalArgumentException(part + " is no node's");
        };
    }

    /** Each node's own. */
    Collection<Map<String, String>> settingsOfEach(Part part) {
        return switch (part) {
            case BROKERS -> brokers.byNode(Place.FILE).values();
            case CONTROLLER -> controllerOrNone().byNode(Place.FILE).values();
            case ONE_BROKER -> brokers.byNode(Place.ONE_BROKER).values();
            default -> List.of(settings(part));
        };
    }

    List<String> differing(Part part) {
        return switch (part) {
            case BROKERS -> brokers.differing(Place.FILE);
            case CONTROLLER -> controllerOrNone().differing(Place.FILE);
            case ONE_BROKER -> brokers.differing(Place.ONE_BROKER);
            default -> List.of();
        };
    }

    GivenSettings controllerOrNone() {
        return requireNonNullElse(controller, GivenSettings.NONE);
    }

    /** Which settings the controllers have, as a sentence. */
    String controllerFrom() {
        if (controller != null) {
            return "The controllers have the settings of --controller-settings.";
        }
        return combined()
                ? "The controllers have the brokers' settings, because their process.roles includes controller."
                : "The controllers have Kafka's defaults. Give --controller-settings for your own.";
    }

    String toolOptions() {
        return live == null ? "--bootstrap-server HOST:PORT" : live.toolOptions();
    }

    private boolean combined() {
        return brokers.in(Place.FILE).getOrDefault("process.roles", "").contains("controller");
    }
}
