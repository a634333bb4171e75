package org.partitionlab.rehearsal.internal.upgrade;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.partitionlab.rehearsal.internal.bridge.ReleaseApi;
import org.partitionlab.rehearsal.internal.bridge.SettingDefinition;
import org.partitionlab.rehearsal.internal.bridge.SettingKind;
import org.partitionlab.rehearsal.internal.inside.InsideRelease;
import org.partitionlab.rehearsal.internal.settings.GivenSettings;
import org.partitionlab.rehearsal.internal.upgrade.Advisor.Advice;

class AdviceTest {
    private static final ReleaseApi RELEASE = new InsideRelease();

    static Stream<Advice> commands() {
        Advisor advisor = new Advisor(RELEASE, Users.with(Map.of()).toolOptions());
        Subject segments = Subject.brokerKeys(List.of("log.segment.bytes"));
        return Stream.of(
                advisor.on(
                        new Event.SettingChanged("min.insync.replicas", "2", "1", true, true),
                        Subject.brokerKeys(List.of("min.insync.replicas"))),
                advisor.on(
                        new Event.TopicKeyRefused("segment.bytes", "4.4.0"),
                        Subject.topicKeys(List.of("segment.bytes"), List.of("a"))),
                advisor.on(new Event.SettingsRefused(Part.ALL_BROKERS, "4.4.0"), segments),
                advisor.on(new Event.SettingsRefused(Part.ONE_BROKER, "4.4.0"), segments));
    }

    @ParameterizedTest
    @MethodSource("commands")
    void kafkasToolTakesTheOptionsOfEachCommand(Advice advice) throws ReflectiveOperationException {
        String[] options = advice.command()
                .replace("kafka-configs.sh ", "")
                .replace(" ID ", " 1 ")
                .split(" ", -1);

        // The tool is on the class path only at run time.
        Class<?> type = Class.forName("org.apache.kafka.tools.ConfigCommand$ConfigCommandOptions");
        Constructor<?> parser = type.getDeclaredConstructor(String[].class);
        parser.setAccessible(true);
        Object parsed = parser.newInstance((Object) options);

        assertThat(options).contains("--bootstrap-server");
        Method check = type.getMethod("checkArgs");
        check.setAccessible(true);
        assertThatCode(() -> check.invoke(parsed)).doesNotThrowAnyException();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            log.retention.huors | Did you mean log.retention.hours?
            min.in.sync.replica | Did you mean min.insync.replicas?
            retention.ms        | The brokers' name for it is log.retention.ms.
            confluent.balancer.num.threads                    | too.
            cruise.control.metrics.reporter.bootstrap.servers | too.
            """)
    void onlyALikelySlipGetsASuggestion(String key, String end) {
        assertThat(IgnoredKey.in(Users.with(Map.of(key, "1")), RELEASE, RELEASE))
                .singleElement()
                .matches(ignored -> ignored.why().endsWith(end));
    }

    @Test
    void aKeyThatTheUserSetsUnderAnyNameIsNoDefault() {
        ChangedDefaults defaults = new ChangedDefaults(
                Users.file(Map.of("metric.reporters", "a.B", "log.retention.hours", "${env:H}")), RELEASE);

        defaults.add(SettingKind.BROKER, "metric.reporters", "1", "2");
        defaults.add(SettingKind.BROKER, "log.retention.ms", "1", "2");
        defaults.add(SettingKind.TOPIC, "retention.ms", "1", "2");
        defaults.add(SettingKind.TOPIC, "segment.ms", "1", "2");

        assertThat(defaults.all()).extracting(UpgradeReport.ChangedDefault::key).containsExactly("segment.ms");
    }

    @Test
    void aSettingOfTheLabsHidesNoChangedDefault() {
        ChangedDefaults defaults = new ChangedDefaults(GivenSettings.NONE, RELEASE);

        defaults.addHiddenBy(
                Set.of("num.io.threads", "background.threads"),
                Map.of("num.io.threads", withDefault("8"), "background.threads", withDefault("10")),
                Map.of("num.io.threads", withDefault("16"), "background.threads", withDefault("10")));

        assertThat(defaults.all())
                .containsExactly(new UpgradeReport.ChangedDefault("broker", "num.io.threads", "8", "16"));
    }

    private static SettingDefinition withDefault(String value) {
        return new SettingDefinition("INT", value, "", false, false);
    }
}
