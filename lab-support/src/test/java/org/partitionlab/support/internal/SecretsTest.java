package org.partitionlab.support.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SecretsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ssl.key.password | hunter22 | Cannot use hunter22 | Cannot use [hidden]
            ssl.key.password | 1 | Broker 1 is down | Broker 1 is down
            ssl.key.password | 1 | ssl.key.password is 1 | ssl.key.password is [hidden]
            sasl.jaas.config | a.LoginModule required password pw; | No value for key 'pw' | No value for key '[hidden]'
            ssl.key.password | pw1 | Cannot use pw1 | Cannot use [hidden]
            ssl.keystore.key | ---A--- MIIEvQIB ---Z--- | Not Base64: MIIEvQIB | Not Base64: [hidden]
            my.client.secret | `hunter22 ` | Cannot use hunter22. | Cannot use [hidden].
            registry.url | https://kim:pw@host | At https://kim:pw@host/x | At [hidden]/x
            num.io.threads | several | Not a number: several | Not a number: several
            """)
    void aSecretIsHiddenInKafkasWordsAndNothingElseIs(String key, String value, String said, String shown) {
        assertThat(Secrets.hiddenIn(said, Map.of(key, value))).isEqualTo(shown);
    }
}
