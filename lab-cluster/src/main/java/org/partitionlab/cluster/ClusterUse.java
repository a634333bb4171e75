package org.partitionlab.cluster;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.junit.jupiter.api.extension.ExtensionConfigurationException;
import org.junit.jupiter.api.extension.ExtensionContext;

/** One class's or method's use of a cluster, or a whole run's. JUnit closes it at the latest with its store. */
@SuppressWarnings({"deprecation", "try"}) // JUnit before 5.13 closes only a CloseableResource.
final class ClusterUse implements AutoCloseable, ExtensionContext.Store.CloseableResource {

    private static final ExtensionContext.Namespace SHARED = ExtensionContext.Namespace.create(ClusterUse.class);

    private final LabCluster cluster;

    /** The latest first. */
    private final Deque<Runnable> undo = new ArrayDeque<>();

    private ClusterUse(LabCluster cluster, boolean owned) {
        this.cluster = cluster;
        if (owned) {
            undo.push(cluster::close);
        }
    }

    static ClusterUse begin(EmbeddedCluster spec, ExtensionContext context) {
        ClusterUse use = spec.shared()
                ? new ClusterUse(shared(spec, context), false)
                : new ClusterUse(AnnotatedCluster.start(spec), true);
        try {
            // Classes that run in parallel may ask for the same topic.
            synchronized (use.cluster) {
                AnnotatedCluster.createTopics(spec, use.cluster);
            }
        } catch (RuntimeException e) {
            CleanUp.noting(e, use.undo);
            throw e;
        }
        String property = spec.bootstrapProperty();
        if (!property.isEmpty()) {
            use.undo.push(AddressProperty.set(property, use.cluster.bootstrapServers()));
        }
        return use;
    }

    private static LabCluster shared(EmbeddedCluster spec, ExtensionContext context) {
        LabCluster cluster = requireNonNull(storeOfTheRun(context)
                        .getOrComputeIfAbsent(
                                AnnotatedCluster.shapeOf(spec),
                                shape -> new ClusterUse(AnnotatedCluster.start(spec), true),
                                ClusterUse.class))
                .cluster;
        if (!cluster.isOpen()) {
            throw new ExtensionConfigurationException(
                    "An earlier test has closed the shared cluster. Leave that to the extension.");
        }
        return cluster;
    }

    /** With several forks, Maven runs each class by itself, and only the launcher's session spans them all. */
    private static ExtensionContext.Store storeOfTheRun(ExtensionContext context) {
        try {
            return context.getStore(ExtensionContext.StoreScope.LAUNCHER_SESSION, SHARED);
        } catch (LinkageError beforeJUnit513) {
            return context.getRoot().getStore(SHARED);
        }
    }

    LabCluster cluster() {
        return cluster;
    }

    @Override
    public synchronized void close() {
        List<Runnable> steps = List.copyOf(undo);
        undo.clear();
        CleanUp.run(steps);
    }
}
