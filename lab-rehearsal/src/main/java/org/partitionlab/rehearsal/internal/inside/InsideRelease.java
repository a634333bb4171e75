package org.partitionlab.rehearsal.internal.inside;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.AdminClientConfig;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.common.config.ConfigDef;
import org.partitionlab.cluster.internal.compat.Definitions;
import org.partitionlab.cluster.internal.compat.KafkaJars;
import org.partitionlab.cluster.internal.compat.KafkaProcess;
import org.partitionlab.cluster.internal.compat.Tool;
import org.partitionlab.cluster.internal.terminal.ToolHelp;
import org.partitionlab.rehearsal.internal.bridge.ReleaseApi;
import org.partitionlab.rehearsal.internal.bridge.ReleaseClients;
import org.partitionlab.rehearsal.internal.bridge.RequestRange;
import org.partitionlab.rehearsal.internal.bridge.SettingDefinition;
import org.partitionlab.rehearsal.internal.bridge.SettingKind;
import org.partitionlab.support.internal.Causes;

/** The release that this class was loaded with. */
public final class InsideRelease implements ReleaseApi {
    private static final Pattern DEPRECATED = Pattern.compile("(?i)deprecated");

    private final Map<SettingKind, ConfigDef> definitions = new ConcurrentHashMap<>();
    private final Map<SettingKind, Map<String, SettingDefinition>> described = new ConcurrentHashMap<>();

    @Override
    public String version() {
        return KafkaJars.version();
    }

    @Override
    public String source() {
        // The class loader of another release has another copy of ReleaseLoader, so only the name can tell.
        ClassLoader loader = InsideRelease.class.getClassLoader();
        return loader.equals(ReleaseApi.class.getClassLoader()) ? version() : loader.getName();
    }

    @Override
    public Map<String, SettingDefinition> settings(SettingKind kind) {
        return described.computeIfAbsent(kind, this::describe);
    }

    private Map<String, SettingDefinition> describe(SettingKind kind) {
        Map<String, SettingDefinition> settings = new TreeMap<>();
        keysOf(kind)
                .forEach((name, key) -> settings.put(
                        name,
                        new SettingDefinition(
                                key.type.name(),
                                key.hasDefault()
                                        ? Objects.toString(ConfigDef.convertToString(key.defaultValue, key.type), "")
                                        : "",
                                Objects.toString(key.validator, ""),
                                key.internalConfig,
                                saysDeprecated(Objects.toString(key.documentation, "")))));
        return Collections.unmodifiableMap(settings);
    }

    @Override
    public Optional<String> refusal(SettingKind kind, String name, String value) {
        ConfigDef.ConfigKey key = keysOf(kind).get(name);
        return key == null
                ? Optional.empty()
                : refusalOf(() -> new ConfigDef().define(key).parse(Map.of(name, value)));
    }

    @Override
    public Optional<String> refusalOfFile(Map<String, String> settings) {
        return refusalOf(() -> KafkaProcess.validate(settings));
    }

    private static Optional<String> refusalOf(Runnable validation) {
        try {
            validation.run();
            return Optional.empty();
        } catch (RuntimeException refused) {
            return Optional.of(Objects.requireNonNullElseGet(refused.getMessage(), () -> Causes.words(refused)));
        }
    }

    @Override
    public boolean hasClass(String name) {
        return InsideRelease.class.getClassLoader().getResource(name.replace('.', '/') + ".class") != null;
    }

    @Override
    public Map<String, List<String>> inheritance() {
        return Definitions.inheritance();
    }

    @Override
    public Map<Integer, RequestRange> requests() {
        return Definitions.requests().stream()
                .collect(Collectors.toMap(
                        Definitions.Request::id,
                        request -> new RequestRange(request.name(), request.oldest(), request.latest())));
    }

    @Override
    public Map<String, Map<String, Boolean>> toolOptions() {
        return Stream.of(Tool.values()).collect(Collectors.toMap(Tool::script, InsideRelease::optionsOf));
    }

    private static Map<String, Boolean> optionsOf(Tool tool) {
        ToolHelp help = new ToolHelp(tool);
        Map<String, Boolean> options = new LinkedHashMap<>();
        help.commands().forEach(command -> options.put(command, false));
        help.options().forEach((option, description) -> options.put(option, saysDeprecated(description)));
        return options;
    }

    private static boolean saysDeprecated(String description) {
        return DEPRECATED.matcher(description).find();
    }

    @Override
    public ReleaseClients clients(
            Map<String, Object> connection, String plainTopic, String transactionalTopic, int transactionMs) {
        return new CheckedClients(new ClientMaker(connection), plainTopic, transactionalTopic, transactionMs);
    }

    private Map<String, ConfigDef.ConfigKey> keysOf(SettingKind wanted) {
        return definitions
                .computeIfAbsent(wanted, kind -> switch (kind) {
                    case BROKER -> Definitions.ofBroker();
                    case TOPIC -> Definitions.ofTopic();
                    case PRODUCER -> ProducerConfig.configDef();
                    case CONSUMER -> ConsumerConfig.configDef();
                    case ADMIN -> AdminClientConfig.configDef();
                })
                .configKeys();
    }
}
