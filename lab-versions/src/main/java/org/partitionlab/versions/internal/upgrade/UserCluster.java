package org.partitionlab.versions.internal.upgrade;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.partitionlab.versions.internal.BrokerSettings;

/**
 * What is known of the cluster whose upgrade is rehearsed.
 *
 * @param brokers the brokers' file
 * @param controller the controller's file
 * @param controllerFrom where that came from, as a sentence
 * @param clusterDefaults dynamic settings for all brokers
 * @param ofEachBroker dynamic settings of single brokers
 * @param topics by name
 * @param features the finalised level of each feature; empty for those of a new cluster
 * @param gaps what could not be read, in sentences
 */
public record UserCluster(
        BrokerSettings brokers,
        BrokerSettings controller,
        String controllerFrom,
        BrokerSettings clusterDefaults,
        BrokerSettings ofEachBroker,
        Map<String, Topic> topics,
        Map<String, Integer> features,
        List<String> gaps) {

    /** A topic's replication factor, and its own settings. */
    public record Topic(int factor, Map<String, String> settings) {}

    /** From the lines of the brokers' file and of the controller's. Either may be missing. */
    public static UserCluster of(Map<String, String> brokers, @Nullable Map<String, String> controller) {
        boolean combined = brokers.getOrDefault("process.roles", "").contains("controller");
        String from = combined
                ? "The controller has the brokers' settings, because their process.roles includes it."
                : "The controller has Kafka's defaults. Give --controller-settings for your own.";
        return new UserCluster(
                BrokerSettings.of(brokers),
                BrokerSettings.of(requireNonNullElse(controller, combined ? brokers : Map.of())),
                controller == null ? from : "The controller has the settings of --controller-settings.",
                BrokerSettings.NONE,
                BrokerSettings.NONE,
                Map.of(),
                Map.of(),
                List.of());
    }

    public UserCluster withTopics(Map<String, Topic> given, List<String> unknown) {
        return new UserCluster(
                brokers, controller, controllerFrom, clusterDefaults, ofEachBroker, given, features, unknown);
    }

    public UserCluster withDynamic(
            Map<String, String> forAll, Map<String, String> forEach, Map<String, Integer> levels) {
        return new UserCluster(
                brokers,
                controller,
                controllerFrom,
                BrokerSettings.of(forAll),
                BrokerSettings.of(forEach),
                topics,
                levels,
                gaps);
    }

    List<BrokerSettings> allSettings() {
        return List.of(brokers, controller, clusterDefaults, ofEachBroker);
    }
}
