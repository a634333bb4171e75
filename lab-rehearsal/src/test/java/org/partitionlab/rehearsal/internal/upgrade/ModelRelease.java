package org.partitionlab.rehearsal.internal.upgrade;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.partitionlab.rehearsal.internal.bridge.ReleaseApi;
import org.partitionlab.rehearsal.internal.bridge.ReleaseClients;
import org.partitionlab.rehearsal.internal.bridge.RequestRange;
import org.partitionlab.rehearsal.internal.bridge.SettingDefinition;
import org.partitionlab.rehearsal.internal.bridge.SettingKind;
import org.partitionlab.rehearsal.internal.inside.InsideRelease;

/** The new release has the real definitions. The old one has two more keys and one more class, and takes any value. */
record ModelRelease(ModelKafka kafka, boolean old) implements ReleaseApi {
    static final String OLD_CLASS = "kafka.security.authorizer.AclAuthorizer";

    private static final ReleaseApi REAL = new InsideRelease();

    @Override
    public String version() {
        return old ? "3.9.2" : "4.4.0";
    }

    @Override
    public Map<String, SettingDefinition> settings(SettingKind kind) {
        if (!old || kind != SettingKind.BROKER) {
            return REAL.settings(kind);
        }
        Map<String, SettingDefinition> settings = new HashMap<>(REAL.settings(kind));
        List.of("zookeeper.connect", "offsets.commit.required.acks")
                .forEach(key -> settings.put(key, new SettingDefinition("STRING", "", "", false, false)));
        return settings;
    }

    @Override
    public Optional<String> refusal(SettingKind kind, String key, String value) {
        return old ? Optional.empty() : REAL.refusal(kind, key, value);
    }

    /** {@link InputCheckIT} has the real releases' answers. */
    @Override
    public Optional<String> refusalOfFile(Map<String, String> settings) {
        return Optional.empty();
    }

    @Override
    public boolean hasClass(String name) {
        return name.equals(OLD_CLASS) ? old : REAL.hasClass(name);
    }

    @Override
    public Map<String, List<String>> inheritance() {
        return REAL.inheritance();
    }

    @Override
    public Map<Integer, RequestRange> requests() {
        return REAL.requests();
    }

    @Override
    public Map<String, Map<String, Boolean>> toolOptions() {
        return REAL.toolOptions();
    }

    @Override
    public String source() {
        return version();
    }

    @Override
    public ReleaseClients clients(
            Map<String, Object> connection, String plainTopic, String transactionalTopic, int transactionMs) {
        return kafka.clients();
    }
}
