package org.partitionlab.cluster.internal.node;

import static java.util.Objects.requireNonNull;

import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.partitionlab.cluster.internal.bridge.MetadataJson;
import org.partitionlab.cluster.internal.bridge.NodeHost;
import org.partitionlab.cluster.internal.bridge.NodeRun;
import org.partitionlab.cluster.internal.compat.Gauges;
import org.partitionlab.cluster.internal.compat.KafkaJars;
import org.partitionlab.cluster.internal.compat.KafkaProcess;
import org.partitionlab.cluster.internal.compat.LoggerBean;
import org.partitionlab.cluster.internal.compat.MetadataRecords;
import org.partitionlab.cluster.internal.compat.Preloader;
import org.partitionlab.cluster.internal.compat.QuorumStateFile;

/** The release that this class was loaded with. */
public final class LoadedKafka implements NodeHost {

    public LoadedKafka() {
        Preloader.start();
    }

    @Override
    public String version() {
        return KafkaJars.version();
    }

    @Override
    public void validate(Map<String, String> settings) {
        LoggerBean.skip();
        KafkaProcess.validate(settings);
    }

    @Override
    public NodeRun start(String name, Map<String, String> settings, Path folder, @Nullable Format format) {
        NodeThreads run = new NodeThreads(name, requireNonNull(folder.getParent()));
        run.begin(() -> {
            Path file = KafkaProcess.write(settings, folder.resolve("server.properties"));
            if (format == null) {
                validate(settings);
            } else {
                LoggerBean.skip();
                KafkaProcess.format(file, format.clusterId(), format.options());
            }
            QuorumStateFile.forgetLostElection(settings);
            return new KafkaProcess(settings);
        });
        return run;
    }

    @Override
    public void forget(List<String> logDirs) {
        Gauges.forgetPartitionsIn(logDirs);
    }

    @Override
    public MetadataJson describe(ByteBuffer record) {
        return MetadataRecords.describe(record);
    }
}
