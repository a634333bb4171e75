package org.partitionlab.cluster;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.NewTopic;
import org.junit.jupiter.api.extension.ExtensionConfigurationException;
import org.partitionlab.layout.Layout;
import org.partitionlab.layout.Partition;

/** Turns an {@link EmbeddedCluster} into a running cluster with its topics. */
final class AnnotatedCluster {

    private static final Pattern SETTING = Pattern.compile("\\s*([^=:\\s]+)\\s*=(.*)", Pattern.DOTALL);
    private static final Pattern BROKER_SETTING = Pattern.compile("\\s*(\\d{1,9})\\s*:" + SETTING, Pattern.DOTALL);

    private static final Pattern TOPIC =
            Pattern.compile("\\s*([^:\\s]+)\\s*(?::\\s*(\\d{1,9})\\s*(?::\\s*(\\d{1,4})\\s*)?)?");

    private AnnotatedCluster() {}

    /** Equal for annotations that can share a cluster. The order of settings does not count, but a later one wins. */
    static List<Object> shapeOf(EmbeddedCluster spec) {
        return List.of(
                spec.brokers(),
                List.of(spec.controllers(), spec.dynamicQuorum(), spec.network(), spec.kafkaVersion()),
                List.of(spec.racks()),
                byKey(spec.settings()),
                byKey(spec.controllerSettings()),
                byKey(spec.brokerSettings()),
                byKey(spec.users()),
                spec.tls(),
                spec.acls());
    }

    private static Map<String, String> byKey(String[] pairs) {
        Map<String, String> values = new HashMap<>();
        Stream.of(pairs)
                .forEach(pair -> values.put(pair.replaceFirst("(?s)=.*", "").strip(), pair.replaceFirst("[^=]*", "")));
        return values;
    }

    /** On a shared cluster, another class may have created some of them. */
    static void createTopics(EmbeddedCluster spec, LabCluster cluster) {
        if (spec.topics().length == 0) {
            return;
        }
        Layout layout = cluster.layout();
        List<NewTopic> missing = new ArrayList<>();
        for (String text : spec.topics()) {
            Matcher topic = parse(TOPIC, text, "topics = \"orders:6:3\", for 6 partitions of factor 3");
            Optional<Integer> count = Optional.ofNullable(topic.group(2)).map(Integer::valueOf);
            Optional<Short> factor = Optional.ofNullable(topic.group(3)).map(Short::valueOf);
            List<Partition> has = layout.partitions(topic.group(1));
            if (has.isEmpty()) {
                missing.add(new NewTopic(topic.group(1), count, factor));
            } else if (count.orElse(has.size()) != has.size()
                    || factor.filter(wanted -> wanted != has.get(0).target().size())
                            .isPresent()) {
                throw new ExtensionConfigurationException(
                        "@EmbeddedCluster asks for the topic " + text + ", but the shared cluster has " + topic.group(1)
                                + ":" + has.size() + ":" + has.get(0).target().size() + ". Give it another name.");
            }
        }
        Waits.done("create the topics", cluster.admin().createTopics(missing).all());
        cluster.awaitMetadata();
    }

    static LabCluster start(EmbeddedCluster spec) {
        LabCluster.Builder builder =
                LabCluster.builder().brokers(spec.brokers()).controllers(spec.controllers());
        if (!spec.kafkaVersion().isEmpty()) {
            builder.kafkaVersion(spec.kafkaVersion());
        }
        if (spec.dynamicQuorum()) {
            builder.dynamicQuorum();
        }
        if (spec.network()) {
            builder.network();
        }
        if (spec.racks().length > 0) {
            if (spec.racks().length != spec.brokers()) {
                throw new ExtensionConfigurationException(
                        "@EmbeddedCluster has " + spec.racks().length + " racks for " + spec.brokers()
                                + " brokers. Write one for each, as in brokers = 3, racks = {\"a\", \"a\", \"b\"}");
            }
            builder.racks(spec.racks());
        }
        for (String text : spec.settings()) {
            Matcher setting = parse(SETTING, text, "settings = \"num.partitions=3\"");
            builder.setting(setting.group(1), setting.group(2));
        }
        for (String text : spec.controllerSettings()) {
            Matcher setting = parse(SETTING, text, "controllerSettings = \"num.partitions=3\"");
            builder.controllerSetting(setting.group(1), setting.group(2));
        }
        for (String text : spec.brokerSettings()) {
            Matcher setting = parse(BROKER_SETTING, text, "brokerSettings = \"2:broker.rack=east\"");
            builder.brokerSetting(Integer.parseInt(setting.group(1)), setting.group(2), setting.group(3));
        }
        Security security = spec.tls() ? Security.NONE.withTls() : Security.NONE;
        for (String text : spec.users()) {
            Matcher user = parse(SETTING, text, "users = \"alice=secret\"");
            security = security.withUser(user.group(1), user.group(2));
        }
        return builder.security(spec.acls() ? security.withAcls() : security).start();
    }

    private static Matcher parse(Pattern form, String text, String example) {
        Matcher matcher = form.matcher(text);
        if (!matcher.matches()) {
            throw new ExtensionConfigurationException(
                    "@EmbeddedCluster cannot read \"" + text + "\". Write it like this: " + example);
        }
        return matcher;
    }
}
