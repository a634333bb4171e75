package org.partitionlab.cli.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.partitionlab.rehearsal.internal.program.Cause;
import org.partitionlab.rehearsal.internal.program.ProgramReport;
import org.partitionlab.rehearsal.internal.program.Verdict;

/** Right and wrong programs on three clients, each with what {@code survive} must say of it. */
final class Zoo {

    private static final Path ROOT = Path.of("").toAbsolutePath().getParent();
    private static final Path BUILT = Path.of("target/zoo").toAbsolutePath();
    private static final String JAVA = "'" + Path.of(System.getProperty("java.home"), "bin", "java")
            + "' -XX:TieredStopAtLevel=1 -XX:+UseSerialGC ";

    /** Debian's, which is the one that has Debian's python3-confluent-kafka. */
    private static final String PYTHON = "/usr/bin/python3 '" + ROOT + "/config/zoo/";

    private static final String KAFKAJS =
            "NODE_PATH='" + BUILT + "/node_modules' node '" + ROOT + "/config/zoo/consumer.js' ";
    private static final String SPRING = JAVA + "-jar '" + BUILT + "/listener.jar'";
    private static final String KCAT =
            "kcat -b \"$KAFKA_BOOTSTRAP_SERVERS\" -G zoo -X session.timeout.ms=6000 -X heartbeat.interval.ms=1000"
                    + " -X topic.metadata.refresh.interval.ms=2000 -X reconnect.backoff.max.ms=1000 -X"
                    + " auto.offset.reset=earliest \"$KAFKA_TOPIC\"";

    /** A right one has no {@code fault}. A wrong one is caught by that, with this verdict and cause. */
    record Animal(
            String name, String role, String command, String options, String fault, Verdict verdict, Cause cause) {
        Animal(String name, String role, String command, String options) {
            this(name, role, command, options, null, Verdict.SURVIVED, null);
        }

        List<String> arguments() {
            List<String> all = new ArrayList<>(List.of("--" + role, command));
            Stream.of(options.split(" ")).filter(option -> !option.isEmpty()).forEach(all::add);
            return all;
        }

        @Override
        public String toString() {
            return name;
        }
    }

    static final List<Animal> RIGHT = List.of(
            new Animal("java-consumer", "consumer", java("JavaConsumer commits-after"), "--ordered"),
            new Animal(
                    "java-producer",
                    "producer",
                    java("JavaProducer when-acknowledged"),
                    "--ordered --promise=exactly-once"),
            new Animal(
                    "java-transactions",
                    "consumer",
                    java("JavaPipeline transactions"),
                    "--output-topic=enriched --ordered --promise=exactly-once"),
            new Animal(
                    "java-open-transaction",
                    "consumer",
                    java("JavaPipeline leaves-one-open"),
                    "--output-topic=enriched --ordered --promise=exactly-once"),
            new Animal("spring-listener", "consumer", SPRING, "--value={\"order\":\"{id}\"}"),
            new Animal("python-consumer", "consumer", PYTHON + "consumer.py' stores-after", ""),
            new Animal(
                    "python-producer",
                    "producer",
                    PYTHON + "producer.py' enable.idempotence=true",
                    "--promise=exactly-once"),
            new Animal("kafkajs-consumer", "consumer", KAFKAJS + "earliest", "--ordered"),
            new Animal("kcat", "consumer", KCAT, ""));

    static final List<Animal> WRONG = List.of(
            new Animal(
                    "java-commits-first",
                    "consumer",
                    java("JavaConsumer commits-first"),
                    "",
                    "kill-app",
                    Verdict.LOST,
                    Cause.COMMIT_BEFORE_WORK),
            new Animal(
                    "java-not-exactly-once",
                    "consumer",
                    java("JavaConsumer commits-after"),
                    "--promise=exactly-once",
                    "kill-app",
                    Verdict.DOUBLED,
                    Cause.COMMIT_AFTER_WORK),
            new Animal(
                    "java-parallel",
                    "consumer",
                    java("JavaConsumer parallel"),
                    "--ordered",
                    ProgramReport.NO_FAULT,
                    Verdict.REORDERED,
                    Cause.PARALLEL_WORK),
            new Animal(
                    "java-acks-1",
                    "producer",
                    java("JavaProducer when-acknowledged acks=1"),
                    "",
                    "isolate-leader",
                    Verdict.LOST,
                    Cause.ACKS),
            new Animal(
                    "java-prints-at-once",
                    "producer",
                    java("JavaProducer at-once linger.ms=500"),
                    "",
                    "kill-app",
                    Verdict.LOST,
                    Cause.PRINTS_TOO_EARLY),
            new Animal(
                    "java-no-transactions",
                    "consumer",
                    java("JavaPipeline plain"),
                    "--output-topic=enriched --promise=exactly-once",
                    "kill-app",
                    Verdict.DOUBLED,
                    Cause.COMMIT_AFTER_WORK),
            new Animal(
                    "spring-latest",
                    "consumer",
                    SPRING + " --spring.kafka.consumer.auto-offset-reset=latest",
                    "",
                    "grow",
                    Verdict.LOST,
                    Cause.OFFSET_RESET),
            new Animal(
                    "python-stores-first",
                    "consumer",
                    PYTHON + "consumer.py' stores-first",
                    "",
                    "kill-app",
                    Verdict.LOST,
                    Cause.COMMIT_BEFORE_WORK),
            new Animal(
                    "python-gives-up",
                    "consumer",
                    PYTHON + "consumer.py' gives-up",
                    "--patience=25",
                    "pause-app",
                    Verdict.STUCK,
                    Cause.NEVER_RESUMES),
            new Animal(
                    "python-not-idempotent",
                    "producer",
                    PYTHON + "producer.py'",
                    "--promise=exactly-once",
                    "lost-reply",
                    Verdict.DOUBLED,
                    Cause.IDEMPOTENCE),
            new Animal("kafkajs-latest", "consumer", KAFKAJS + "latest", "", "grow", Verdict.LOST, Cause.OFFSET_RESET));

    private Zoo() {}

    static Animal named(String name) {
        return Stream.concat(RIGHT.stream(), WRONG.stream())
                .filter(animal -> animal.name.equals(name))
                .findFirst()
                .orElseThrow();
    }

    /** With Kafka's client and no logging back end, as the package has them. */
    static String java(String program) {
        String classPath = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .filter(entry -> entry.matches(".*/(test-classes|(kafka-clients|slf4j-api)-[^/]*)"))
                .collect(joining(File.pathSeparator));
        return JAVA + "-cp '" + classPath + "' org.partitionlab.cli.internal.zoo." + program;
    }

    /** Fetches or builds what this one needs, once. */
    static synchronized void prepare(Animal animal) throws Exception {
        Files.createDirectories(BUILT);
        if (animal.command.startsWith(KAFKAJS) && !Files.exists(BUILT.resolve("node_modules/kafkajs"))) {
            run("npm", "install", "--no-save", "--prefix", BUILT.toString(), "kafkajs@2.2.4");
        } else if (animal.command.startsWith(SPRING) && !Files.exists(BUILT.resolve("listener.jar"))) {
            run(
                    System.getProperty("lab.maven"),
                    "--batch-mode",
                    "--quiet",
                    "--file",
                    ROOT + "/config/zoo/spring/pom.xml",
                    "package");
            Files.copy(ROOT.resolve("config/zoo/spring/target/listener.jar"), BUILT.resolve("listener.jar"));
        }
    }

    private static void run(String... command) throws Exception {
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(output).isZero();
    }
}
