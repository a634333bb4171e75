package org.partitionlab.planner.internal.live;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolver;

/** Gives a test an {@link ApplyBench} on a {@link ModelCluster}, and that model too if it asks. */
final class OnTheModel implements ParameterResolver {

    /** Marks a test class whose brokers have two disks each. */
    @Retention(RetentionPolicy.RUNTIME)
    @interface TwoDisks {}

    private record Fixture(ModelCluster model, Path folder) implements AutoCloseable {
        @Override
        public void close() throws IOException {
            FileUtils.deleteDirectory(folder.toFile());
        }
    }

    @Override
    public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
        return Set.of(ApplyBench.class, ModelCluster.class)
                .contains(parameter.getParameter().getType());
    }

    @Override
    public Object resolveParameter(ParameterContext parameter, ExtensionContext context) {
        var store = context.getStore(ExtensionContext.Namespace.create(OnTheModel.class));
        if (store.get(Fixture.class) == null) {
            try {
                store.put(
                        Fixture.class,
                        new Fixture(
                                new ModelCluster(
                                        context.getRequiredTestClass().isAnnotationPresent(TwoDisks.class) ? 2 : 1),
                                Files.createTempDirectory("apply")));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        Fixture fixture = store.get(Fixture.class, Fixture.class);
        return parameter.getParameter().getType() == ModelCluster.class
                ? fixture.model
                : new ApplyBench(fixture.model, fixture.folder);
    }
}
