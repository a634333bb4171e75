package org.partitionlab.cluster;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.Admin;
import org.junit.jupiter.api.extension.AfterAllCallback;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionConfigurationException;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolutionException;
import org.junit.jupiter.api.extension.ParameterResolver;
import org.junit.platform.commons.support.AnnotationSupport;

/** Gives each class or method marked {@link EmbeddedCluster} its cluster, for as long as it runs. */
final class ClusterExtension
        implements BeforeAllCallback, AfterAllCallback, BeforeEachCallback, AfterEachCallback, ParameterResolver {
    private static final ExtensionContext.Namespace NAMESPACE =
            ExtensionContext.Namespace.create(ClusterExtension.class);
    private static final Pattern SETTING = Pattern.compile("\\s*([^=:\\s]+)\\s*=(.*)", Pattern.DOTALL);
    private static final Pattern BROKER_SETTING = Pattern.compile("\\s*(\\d{1,9})\\s*:" + SETTING, Pattern.DOTALL);

    @Override
    public void beforeAll(ExtensionContext context) {
        clusterOf(context, true);
    }

    @Override
    public void beforeEach(ExtensionContext context) {
        clusterOf(context, true);
    }

    @Override
    public void afterEach(ExtensionContext context) {
        context.getExecutionException()
                .ifPresent(failure -> clusterOf(context, false)
                        .filter(LabCluster::isOpen)
                        .ifPresent(cluster -> {
                            boolean keep = Stream.iterate(
                                            Optional.of(context),
                                            Optional::isPresent,
                                            inner -> inner.flatMap(ExtensionContext::getParent))
                                    .flatMap(level -> level.flatMap(ClusterExtension::annotation).stream())
                                    .findFirst()
                                    .orElseThrow()
                                    .keepDataOnFailure();
                            if (keep) {
                                cluster.keepData();
                            }
                            failure.addSuppressed(new FailureNote(cluster, keep));
                        }));
        if (annotation(context).isPresent()) {
            close(context);
        } else {
            clusterOf(context, false).ifPresent(LabCluster::checkHealth);
        }
    }

    @Override
    public void afterAll(ExtensionContext context) {
        close(context);
    }

    @Override
    public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
        Class<?> type = parameter.getParameter().getType();
        return type == LabCluster.class || type == Admin.class;
    }

    @Override
    public Object resolveParameter(ParameterContext parameter, ExtensionContext context) {
        LabCluster cluster = clusterOf(context, true)
                .orElseThrow(() -> new ParameterResolutionException("There is no cluster for "
                        + parameter.getDeclaringExecutable() + ". Write @EmbeddedCluster on its class."));
        return parameter.getParameter().getType() == Admin.class ? cluster.admin() : cluster;
    }

    /** Starts on first need, since a per-class test instance is built before {@code beforeAll}. */
    private static Optional<LabCluster> clusterOf(ExtensionContext context, boolean start) {
        Optional<EmbeddedCluster> annotation = annotation(context);
        if (annotation.isEmpty()) {
            return context.getParent().flatMap(parent -> clusterOf(parent, start));
        }
        ExtensionContext.Store store = context.getStore(NAMESPACE);
        LabCluster cluster = store.get(context.getUniqueId(), LabCluster.class);
        if (cluster == null && start) {
            cluster = start(annotation.get());
            store.put(context.getUniqueId(), cluster);
        }
        return Optional.ofNullable(cluster);
    }

    private static void close(ExtensionContext context) {
        LabCluster cluster = context.getStore(NAMESPACE).remove(context.getUniqueId(), LabCluster.class);
        if (cluster != null) {
            cluster.close();
        }
    }

    private static Optional<EmbeddedCluster> annotation(ExtensionContext context) {
        return AnnotationSupport.findAnnotation(context.getElement(), EmbeddedCluster.class);
    }

    private static LabCluster start(EmbeddedCluster spec) {
        LabCluster.Builder builder = LabCluster.builder().brokers(spec.brokers());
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
