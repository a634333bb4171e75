package org.partitionlab.rehearsal.internal.settings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.partitionlab.rehearsal.internal.settings.GivenSettings.Place;
import org.partitionlab.support.internal.LabException;

class GivenSettingsTest {
    private static final Path SAMPLES = Path.of("src/test/resources/settings");

    private static GivenSettings parse(String text) {
        return GivenSettings.parse(text, "given");
    }

    static List<String> forms() {
        return List.of(
                "num.partitions=3\nsuper.users=User:a b;User:c\n",
                "KAFKA_NUM_PARTITIONS=3\nKAFKA_SUPER_USERS=User:a b;User:c",
                "KAFKA_CFG_NUM_PARTITIONS=3 # for now\nKAFKA_NUM_PARTITIONS=1\n"
                        + "KAFKA_CFG_SUPER_USERS='User:a b;User:c'\n",
                "#!/bin/sh\nexport KAFKA_NUM_PARTITIONS=3 KAFKA_SUPER_USERS=User:a\\ b';User:c' # it's so\n",
                "declare -x KAFKA_NUM_PARTITIONS=\"3\"\ndeclare -x KAFKA_SUPER_USERS=\"User:a b;\\\nUser:c\"\n",
                "docker run -e KAFKA_NUM_PARTITIONS=3 \\\n  --env 'KAFKA_SUPER_USERS=User:a b;User:c' apache/kafka\n",
                "[\"PATH=/bin\",\"KAFKA_NUM_PARTITIONS=3\",\"KAFKA_SUPER_USERS=User:a b;User:c\"]\n",
                "\"Env\": [\n  \"KAFKA_NUM_PARTITIONS=3\",\n  \"KAFKA_SUPER_USERS=User:a b;User:c\"\n],\n",
                """
                services:
                  kafka:
                    ports:
                      - "9092:9092"
                    environment:
                      KAFKA_NUM_PARTITIONS: '3'
                      KAFKA_SUPER_USERS: >-
                        User:a
                        b;User:c
                    image: apache/kafka
                """,
                "environment:\n  - KAFKA_NUM_PARTITIONS=3\n  - \"KAFKA_SUPER_USERS=User:a b;User:c\"\n",
                """
                env:
                - name: KAFKA_NUM_PARTITIONS
                  value: "3"
                - name: KAFKA_SUPER_USERS
                  value: User:a b;User:c
                """,
                """
                $ kafka-configs.sh --describe --all --broker 1
                All configs for broker 1 are:
                  num.partitions=3 sensitive=false synonyms={STATIC_BROKER_CONFIG:num.partitions=3}
                  super.users=User:a b;User:c sensitive=false \
                synonyms={STATIC_BROKER_CONFIG:super.users=User:a b;User:c}
                """);
    }

    @ParameterizedTest
    @MethodSource("forms")
    void eachFormGivesWhatThePropertiesFileGives(String text) {
        assertThat(parse(text).inForce()).isEqualTo(Map.of("num.partitions", "3", "super.users", "User:a b;User:c"));
    }

    @Test
    void aVariableThatIsNoSettingIsNamed() {
        GivenSettings given = GivenSettings.read(SAMPLES.resolve("container-settings.env"));

        assertThat(given.inForce())
                .isEqualTo(Map.of(
                        "process.roles", "broker",
                        "node.id", "2",
                        "min.insync.replicas", "2",
                        "log.retention.hours", "72"));
        assertThat(given.unread()).flatMap(GivenSettings.Unread::names).containsExactly("KAFKA_HEAP_OPTS");
    }

    @ParameterizedTest
    @CsvSource({
        "KAFKA_LISTENERS, listeners",
        "KAFKA_LISTENER_NAME_inner_SSL_CLIENT_AUTH, listener.name.inner.ssl.client.auth",
        "KAFKA_LISTENER_NAME_SASL__SSL_SSL_CLIENT_AUTH, listener.name.sasl_ssl.ssl.client.auth",
        "KAFKA_LISTENER_NAME_X_SCRAM___SHA___512_SASL_JAAS_CONFIG, listener.name.x.scram-sha-512.sasl.jaas.config"
    })
    void underscoresAreReadAsTheImagesReadThem(String variable, String key) {
        assertThat(parse(variable + "=x").inForce()).containsOnlyKeys(key);
    }

    @Test
    void aVariableWithNoValueOfItsOwnIsStillSet() {
        assertThat(parse("- name: KAFKA_NODE_ID\n  valueFrom:\n    fieldRef: x\n- KAFKA_BROKER_RACK\n")
                        .inForce())
                .isEqualTo(Map.of("node.id", GivenSettings.NOT_SHOWN, "broker.rack", GivenSettings.NOT_SHOWN));
    }

    @Test
    void aPropertiesFileMayNameVariables() {
        assertThat(parse("# KAFKA_X=1\nbroker.rack=${env:KAFKA_RACK}\nsasl.jaas.config=a \\\n p=\"${KAFKA_P:-x}\";")
                        .inForce())
                .containsOnlyKeys("broker.rack", "sasl.jaas.config");
    }

    @Test
    void aListenerMayBeNamedLikeAVariable() {
        Map<String, String> listeners = Map.of("listeners", "A://:1,KAFKA_IN://:2");

        assertThat(parse("KAFKA_LISTENERS=A://:1,KAFKA_IN://:2").inForce()).isEqualTo(listeners);
        assertThat(parse("listeners=A://:1,\\\n  KAFKA_IN://:2").inForce()).isEqualTo(listeners);
    }

    @Test
    void aDescribedDefaultStaysADefault() {
        assertThat(GivenSettings.read(SAMPLES.resolve("described-settings.txt")).inForce())
                .isEqualTo(Map.of("log.retention.hours", "72"));
    }

    @Test
    void aDescriptionTellsPlacesAndBrokersApart() {
        GivenSettings given = parse("""
                All configs for broker 1 are:
                  a.b=3 sensitive=false synonyms={DYNAMIC_BROKER_CONFIG:a.b=3, \
                DYNAMIC_DEFAULT_BROKER_CONFIG:a.b=2, STATIC_BROKER_CONFIG:a.b=x, y}
                  c.d=null sensitive=true synonyms={STATIC_BROKER_CONFIG:c.d=null}
                All configs for broker 2 are:
                  a.b=9 sensitive=false synonyms={STATIC_BROKER_CONFIG:a.b=9}
                  c.d=null sensitive=true synonyms={STATIC_BROKER_CONFIG:c.d=null}
                """);

        assertThat(given.in(Place.FILE)).isEqualTo(Map.of("a.b", "x, y", "c.d", GivenSettings.NOT_SHOWN));
        assertThat(given.in(Place.ALL_BROKERS)).isEqualTo(Map.of("a.b", "2"));
        assertThat(given.inForce()).containsEntry("a.b", "3");
        assertThat(given.differing(Place.FILE)).containsExactly("a.b");
    }

    @Test
    void aKeyThatIsSetTwiceIsNamed() {
        GivenSettings given = parse("num.partitions=1\nnum.partitions=2\n");

        assertThat(given.inForce()).containsEntry("num.partitions", "2");
        assertThat(given.unread()).flatMap(GivenSettings.Unread::names).containsExactly("num.partitions");
    }

    @Test
    void aFileFromWindowsReadsTheSame(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(
                folder.resolve("server.properties"),
                "node.id=7\r\nlog.retention.hours = 24 \r\n",
                StandardCharsets.UTF_16);

        assertThat(GivenSettings.read(file).inForce()).isEqualTo(Map.of("node.id", "7", "log.retention.hours", "24"));
    }

    private static GivenSettings readLatin1(String text, Path folder) throws IOException {
        return GivenSettings.read(Files.writeString(folder.resolve("given"), text, StandardCharsets.ISO_8859_1));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            num.partitions\u00A0=3       | line 2 cannot be read
            KAFKA_NUM_PARTITIONS\u00A0=3 | line 2 cannot be read
            num.partitions=\u00A03       | the value of num.partitions cannot be read
            KAFKA_BROKER_RACK=z\u00FCrich | the value of broker.rack cannot be read
            """)
    void aByteThatIsNotUtf8InAKeyOrAValueSaysHowToSaveTheFile(String line, String where, @TempDir Path folder) {
        assertThatThrownBy(() -> readLatin1("# one\n" + line, folder))
                .hasMessageContaining(where)
                .hasMessageEndingWith("save the file as UTF-8.");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "# f\u00FCr uns\nnum.partitions=3\nssl.key.password=\u00E4",
                "KAFKA_NUM_PARTITIONS=3 # f\u00FCr uns\nKAFKA_SSL_KEY_PASSWORD=\u00E4"
            })
    void suchAByteInARemarkOrASecretDoesNoHarm(String text, @TempDir Path folder) throws IOException {
        assertThat(readLatin1(text, folder).inForce())
                .containsEntry("num.partitions", "3")
                .containsKey("ssl.key.password");
    }

    static Stream<Arguments> faulty() {
        String row = "a.b=hunter2 sensitive=false synonyms={STATIC_BROKER_CONFIG:a.b=hunter2}\n";
        return Stream.of(
                Arguments.of("ssl.key.password=\nhunter2\n", "line 2 does not set"),
                Arguments.of("monitoring.pin=\nhunter2.x\n", "line 2 does not set"),
                Arguments.of("# nothing\n", "has no settings"),
                Arguments.of("KAFKA_HEAP_OPTS=hunter2\n", "has no settings"),
                Arguments.of(
                        "KAFKA_NODE_ID=1\nKAFKA_SSL_KEY_PASSWORD=\"hunter2\n", "line 2: a variable cannot be read"),
                Arguments.of("KAFKA_NODE_ID=1 KAFKA_A_B=hunter2\n", "line 1: a variable cannot be read"),
                Arguments.of("env: {KAFKA_A_B: hunter2}\n", "line 1: a variable cannot be read"),
                Arguments.of("KAFKA_NODE_ID=1\nssl.key.password=hunter2\n", "mixes a container's variables"),
                Arguments.of("a:\n  KAFKA_NODE_ID: 1\nb:\n  KAFKA_NODE_ID: 2\n", "line 4 gives KAFKA_NODE_ID a second"),
                Arguments.of(row + "c.d=hunter2 sensitive=false synonyms={STATIC_BRO", "line 2 is cut short"),
                Arguments.of("All configs for topic orders are:\n" + row, "not a broker's settings"),
                Arguments.of("Dynamic configs for broker 1 are:\n" + row, "--describe --all"));
    }

    @ParameterizedTest
    @MethodSource("faulty")
    void aFaultyTextIsRefusedByItsCauseAndNeverQuoted(String text, String cause) {
        assertThatThrownBy(() -> parse(text))
                .isInstanceOf(LabException.class)
                .hasMessageContaining(cause)
                .hasMessageNotContaining("hunter2");
    }

    @Test
    void settingsThatACommandGivesInAnotherWayAreNamedAsLeftOut() {
        GivenSettings given = GivenSettings.parse(
                "docker run --env-file=more.env -e KAFKA_NUM_PARTITIONS=3 kafka --override a.b=CANARY\n", "run.sh");

        assertThat(given.unread())
                .flatExtracting(GivenSettings.Unread::names)
                .containsExactly("--env-file on line 1", "--override on line 1");
    }
}
