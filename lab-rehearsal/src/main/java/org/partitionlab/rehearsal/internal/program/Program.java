package org.partitionlab.rehearsal.internal.program;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The user's program, as the instances of it that are running. */
public final class Program implements AutoCloseable {

    private static final Duration TO_STOP = Duration.ofSeconds(20);

    private final Contract contract;
    private final Map<String, String> variables = new HashMap<>();
    private final Set<Integer> ports;
    private final Path folder;
    private final ProgramOutput output;
    private final Listener listener;
    private final List<Instance> instances = new CopyOnWriteArrayList<>();
    private final Semaphore prints = new Semaphore(0);
    private int lane;

    /** Told of each id that is printed. Two {@code lane}s were read by two threads, so their order says nothing. */
    interface Listener {
        void printed(String id, boolean onStandardOutput, int lane);

        default void instanceStarts() {}
    }

    Program(Contract contract, String servers, Path folder, ProgramOutput output, Listener listener) {
        this.contract = contract;
        this.folder = folder;
        this.output = output;
        this.listener = listener;
        variables.put("KAFKA_BOOTSTRAP_SERVERS", servers);
        variables.put("KAFKA_TOPIC", contract.topic());
        Optional.ofNullable(contract.outputTopic()).ifPresent(name -> variables.put("KAFKA_OUTPUT_TOPIC", name));
        ports = Stream.of(servers.split(",", -1))
                .map(address -> Integer.valueOf(address.replaceFirst(".*:", "")))
                .collect(Collectors.toSet());
    }

    /** Starts an instance, beside any that runs. */
    public void start() throws IOException {
        int own = instances.isEmpty() ? lane : ++lane;
        output.mark("an instance starts");
        listener.instanceStarts();
        instances.add(new Instance(contract.command(), variables, folder, output, (id, standard) -> {
            listener.printed(id, standard, own);
            if (prints.availablePermits() == 0) {
                prints.release();
            }
        }));
    }

    public int running() {
        return (int) instances.stream().filter(Instance::isAlive).count();
    }

    /** Whether the instance that was started last still runs. */
    public boolean newestRuns() {
        return instances.get(instances.size() - 1).isAlive();
    }

    /** Once none runs. Empty if the lab has ended them. */
    OptionalInt exitStatus() {
        return instances.stream().mapToInt(Instance::exitStatus).findFirst();
    }

    /** The processes that have a connection to a broker. */
    public List<ProcessHandle> clients() {
        return Sockets.connected(processes(), ports);
    }

    public List<ProcessHandle> processes() {
        return instances.stream()
                .flatMap(instance -> instance.processes().stream())
                .toList();
    }

    public void pause(List<ProcessHandle> processes) throws IOException {
        instances.get(0).signal("STOP", processes);
    }

    public void resume(List<ProcessHandle> processes) throws IOException {
        prints.drainPermits();
        instances.get(0).signal("CONT", processes);
    }

    /** Returns as soon as it has printed an id since it was resumed, or after this long. */
    public void awaitPrint(Duration limit) throws InterruptedException {
        var unused = prints.tryAcquire(limit.toNanos(), TimeUnit.NANOSECONDS);
    }

    void give(String line) {
        instances.stream().findFirst().ifPresent(instance -> instance.give(line));
    }

    void closeInput() {
        instances.forEach(Instance::closeInput);
    }

    /** Asks the oldest instance to end, as a deployment does, and kills it if it does not. */
    void stopOldest() throws IOException, InterruptedException {
        Instance oldest = instances.get(0);
        output.mark("an instance gets SIGTERM");
        // A shell that only waits for the client would end at once, and take the client's time to close with it.
        List<ProcessHandle> clients = Sockets.connected(oldest.processes(), ports);
        oldest.signal("TERM", clients.isEmpty() ? oldest.processes() : clients);
        var unused = oldest.awaitExit(TO_STOP);
        oldest.kill();
        instances.remove(oldest);
    }

    /** Clears away the instances that have exited, as long as one still runs. */
    public void forgetExited() throws IOException {
        for (Instance instance : List.copyOf(instances)) {
            if (!instance.isAlive() && running() > 0) {
                instance.kill();
                instances.remove(instance);
            }
        }
    }

    public void kill() throws IOException {
        for (Instance instance : List.copyOf(instances)) {
            instance.kill();
            instances.remove(instance);
        }
    }

    @Override
    public void close() throws IOException {
        kill();
    }
}
