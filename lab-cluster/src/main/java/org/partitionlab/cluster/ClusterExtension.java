package org.partitionlab.cluster;

import java.util.Optional;
import org.apache.kafka.clients.admin.Admin;
import org.junit.jupiter.api.extension.AfterAllCallback;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolutionException;
import org.junit.jupiter.api.extension.ParameterResolver;
import org.junit.jupiter.api.extension.TestInstanceFactoryContext;
import org.junit.jupiter.api.extension.TestInstancePreConstructCallback;
import org.junit.platform.commons.support.AnnotationSupport;

/** Gives each class or method marked {@link EmbeddedCluster} its cluster, for as long as it runs. */
final class ClusterExtension
        implements TestInstancePreConstructCallback,
                BeforeAllCallback,
                AfterAllCallback,
                BeforeEachCallback,
                AfterEachCallback,
                ParameterResolver {
    private static final ExtensionContext.Namespace NAMESPACE =
            ExtensionContext.Namespace.create(ClusterExtension.class);

    /**
     * Spring reads the property as soon as it has a test instance, and a per-class one is built before {@code
     * beforeAll}.
     */
    @Override
    public void preConstructTestInstance(TestInstanceFactoryContext factory, ExtensionContext context) {
        if (annotation(context)
                .filter(spec -> !spec.bootstrapProperty().isEmpty())
                .isPresent()) {
            clusterOf(context, true);
        }
    }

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
                            boolean keep =
                                    nearestAnnotation(context).orElseThrow().keepDataOnFailure();
                            if (keep) {
                                cluster.keepData();
                            }
                            failure.addSuppressed(new FailureNote(cluster, keep));
                        }));
        if (annotation(context).filter(spec -> !spec.shared()).isEmpty()) {
            clusterOf(context, false)
                    .filter(LabCluster::isOpen)
                    .ifPresent(cluster -> cluster.open().checkHealth());
        }
        close(context);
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
        ClusterUse use = store.get(context.getUniqueId(), ClusterUse.class);
        if (use == null && start) {
            use = ClusterUse.begin(annotation.get(), context);
            store.put(context.getUniqueId(), use);
        }
        return Optional.ofNullable(use).map(ClusterUse::cluster);
    }

    private static void close(ExtensionContext context) {
        ClusterUse use = context.getStore(NAMESPACE).remove(context.getUniqueId(), ClusterUse.class);
        if (use != null) {
            use.close();
        }
    }

    private static Optional<EmbeddedCluster> nearestAnnotation(ExtensionContext context) {
        return annotation(context).or(() -> context.getParent().flatMap(ClusterExtension::nearestAnnotation));
    }

    private static Optional<EmbeddedCluster> annotation(ExtensionContext context) {
        // Each invocation of a parameterized class is a level of its own, below the class.
        boolean invocation =
                context.getElement().filter(Class.class::isInstance).isPresent()
                        && context.getElement().equals(context.getParent().flatMap(ExtensionContext::getElement));
        return invocation
                ? Optional.empty()
                : AnnotationSupport.findAnnotation(context.getElement(), EmbeddedCluster.class);
    }
}
