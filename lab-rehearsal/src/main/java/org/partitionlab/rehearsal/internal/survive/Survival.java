package org.partitionlab.rehearsal.internal.survive;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.partitionlab.cluster.LabCluster;
import org.partitionlab.rehearsal.internal.program.Bench;
import org.partitionlab.rehearsal.internal.program.Contract;
import org.partitionlab.rehearsal.internal.program.FaultKind;
import org.partitionlab.rehearsal.internal.program.ProgramReport;
import org.partitionlab.rehearsal.internal.program.Strike;
import org.partitionlab.rehearsal.internal.program.Trial;
import org.partitionlab.rehearsal.internal.run.OwnedCluster;
import org.partitionlab.rehearsal.internal.run.Stages;
import org.partitionlab.support.internal.Folders;
import org.partitionlab.support.internal.LabException;
import org.partitionlab.support.internal.LockedFolder;

/** One run of {@code ./lab survive}: a program with no fault, and then through one fault after another. */
public record Survival(
        Contract contract, List<FaultKind> faults, long seed, LabCluster.Builder builder, List<String> remarks) {

    /** One more than a partition has replicas, so that it can move. */
    private static final int BROKERS = 4;

    /** The cluster as it is before the user's settings. */
    public static LabCluster.Builder usualCluster() {
        return LabCluster.builder()
                .brokers(BROKERS)
                .controllers(3)
                .network()
                .setting("min.insync.replicas", "2")
                .setting("offsets.topic.num.partitions", "4")
                .setting("transaction.state.log.num.partitions", "4");
    }

    /** All that apply to the program, in the seed's order. */
    public static List<FaultKind> schedule(Contract contract, long seed) {
        List<FaultKind> all = new ArrayList<>(Stream.of(FaultKind.values())
                .filter(fault -> contract.reads() || !fault.needsAReader())
                .toList());
        Collections.shuffle(all, new Random(new SplittableRandom(seed).nextLong()));
        return all;
    }

    /**
     * Writes the reports and the logs to the folder. If it throws, no report of an earlier run is left there.
     *
     * @throws LabException if the program cannot be judged at all
     */
    public SurviveReport run(Path output, Consumer<String> progress) throws IOException, InterruptedException {
        Path folder = Files.createDirectories(output).toRealPath();
        LockedFolder lock = LockedFolder.at(folder)
                .orElseThrow(() -> new LabException(
                        "Another run is writing to " + Folders.display(output) + ". Give --out another folder."));
        try (lock;
                OwnedCluster owned = new OwnedCluster()) {
            SurviveReport.removeFrom(folder);
            try {
                SurviveReport report = runOn(owned, folder, new Stages(progress));
                owned.requireSound();
                report.write(folder);
                return report;
            } catch (RuntimeException e) {
                owned.requireSound();
                throw e;
            } finally {
                lock.removeLockFile();
                owned.copyLogTo(folder);
            }
        }
    }

    private SurviveReport runOn(OwnedCluster owned, Path folder, Stages stages)
            throws IOException, InterruptedException {
        stages.begin("Start Kafka, with seed " + seed);
        Optional.ofNullable(contract.port()).ifPresent(builder::firstPort);
        LabCluster cluster = owned.open(builder::start);
        try (Trial trial = new Trial(owned, contract, stages)) {
            try {
                stages.begin("Run the program with no fault");
                trial.start();
                for (FaultKind fault : faults) {
                    if (!trial.isOver()) {
                        stages.begin(fault + ": " + fault.description());
                    }
                    trial.stage(fault.toString(), fault, harm(fault, trial.bench(), cluster));
                }
                stages.begin("End the program, and read once more");
                ProgramReport program = trial.finish();
                return new SurviveReport(
                        SurviveReport.JSON.version(),
                        cluster.node(1).kafkaVersion(),
                        seed,
                        program.exitStatus(),
                        program,
                        program.findings(contract.manual()),
                        remarks);
            } finally {
                trial.copyLogTo(folder);
            }
        }
    }

    private Trial.Harm harm(FaultKind fault, Bench bench, LabCluster cluster) {
        // Each fault draws by itself, so that a seed aims it the same way whichever others are run.
        Random random = new Random(new SplittableRandom(seed ^ fault.name().hashCode()).nextLong());
        BrokerFaults brokers = new BrokerFaults(bench, cluster, random);
        NetworkFaults network = new NetworkFaults(bench, cluster, brokers);
        ProgramFaults program = new ProgramFaults(bench, random);
        return new Trial.Harm() {
            @Override
            public Strike strike() throws IOException, InterruptedException {
                return switch (fault) {
                    case LEADER_CRASH -> brokers.crashLeader();
                    case COORDINATOR_CRASH -> brokers.crashCoordinator();
                    case ROLL -> brokers.roll();
                    case MOVE -> brokers.move();
                    case GROW -> brokers.grow();
                    case CONTROLLER_FAILOVER -> brokers.failOverController();
                    case ISOLATE_LEADER -> network.isolateLeader();
                    case LOST_REPLY -> network.loseReplies();
                    case KILL_APP -> program.kill();
                    case PAUSE_APP -> program.pause();
                    case SECOND_INSTANCE -> program.secondInstance();
                };
            }

            @Override
            public void mend() {
                brokers.mend();
            }
        };
    }
}
