package org.partitionlab.rehearsal.internal.upgrade;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.FeatureMetadata;
import org.apache.kafka.clients.admin.FeatureUpdate;
import org.apache.kafka.clients.admin.FinalizedVersionRange;
import org.apache.kafka.clients.admin.UpdateFeaturesOptions;

/** Raises the cluster's features one by one, and lowers them again. */
final class FeatureSteps {
    static final String METADATA = "metadata.version";

    private final Admin admin;
    private final List<Step> taken = new ArrayList<>();

    /** One feature's way from the level that it has to the highest that the release supports. */
    record Step(String feature, short from, short to) {
        boolean isMetadata() {
            return feature.equals(METADATA);
        }

        String stage() {
            return (isMetadata() ? "Finalise " : "Enable ") + feature + ", " + from + " to " + to;
        }

        Subject subject() {
            return new Subject(Subject.Type.FEATURE, feature);
        }
    }

    FeatureSteps(Admin admin) {
        this.admin = admin;
    }

    /** {@code metadata.version} comes first, since the others depend on it. */
    List<Step> open() throws InterruptedException {
        FeatureMetadata features =
                CannotGoOn.unless("read the features", admin.describeFeatures().featureMetadata());
        List<Step> steps = new ArrayList<>();
        features.supportedFeatures().forEach((name, supported) -> {
            FinalizedVersionRange level = features.finalizedFeatures().get(name);
            steps.add(new Step(name, level == null ? 0 : level.maxVersionLevel(), supported.maxVersion()));
        });
        return steps.stream()
                .filter(step -> step.from() < step.to())
                .sorted(Comparator.comparing((Step step) -> !step.isMetadata()).thenComparing(Step::feature))
                .toList();
    }

    /** Returns Kafka's words if it refuses. */
    Optional<String> take(Step step) throws InterruptedException {
        Optional<String> refusal =
                update(step.feature(), new FeatureUpdate(step.to(), FeatureUpdate.UpgradeType.UPGRADE));
        if (refusal.isEmpty()) {
            taken.add(0, step);
        }
        return refusal;
    }

    /** Undoes the steps, the latest first. Returns those that Kafka refuses to undo, the earliest last. */
    Map<Step, String> undoAll() throws InterruptedException {
        Map<Step, String> refused = new LinkedHashMap<>();
        for (Step step : taken) {
            update(step.feature(), new FeatureUpdate(step.from(), FeatureUpdate.UpgradeType.SAFE_DOWNGRADE))
                    .ifPresent(words -> refused.put(step, words));
        }
        return refused;
    }

    private Optional<String> update(String feature, FeatureUpdate update) throws InterruptedException {
        return KafkaWords.refusalOf(admin.updateFeatures(Map.of(feature, update), new UpdateFeaturesOptions())
                .all());
    }
}
