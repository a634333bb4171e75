package org.partitionlab.shell.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SyntaxAdviceTest {
    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
            kafka-topics.sh --topic <your topic> => <your topic> looks like a placeholder
            kafka-topics.sh --bootstrap-server <host>:<port> => <host> looks like a placeholder
            (base) me@host:~$ kafka-topics.sh --list => Leave out the (base) me@host:~$ in front
            ➜  kafka git:(main) kafka-topics.sh --list => Leave out the ➜  kafka git:(main) in front
            sort < in > out; fi => none
            """)
    void theCauseIsFoundInWhatBashPrints(String line, String advice) throws Exception {
        Process bash = new ProcessBuilder("bash", "-n", "-c", line).start();
        String error = new String(bash.getErrorStream().readAllBytes(), StandardCharsets.UTF_8);

        assertThat(error).contains("syntax error");
        assertThat(SyntaxAdvice.of(error).orElse("none")).startsWith(advice);
    }
}
