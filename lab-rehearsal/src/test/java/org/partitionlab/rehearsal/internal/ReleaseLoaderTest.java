package org.partitionlab.rehearsal.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReleaseLoaderTest {
    private static List<Path> paths(String classPath) {
        return Stream.of(classPath.split(":", -1)).map(Path::of).toList();
    }

    @ParameterizedTest
    @CsvSource({
        "'', /lab/a.jar:/lab/b.jar",
        "/login.jar, /lab/a.jar:/lab/b.jar:/login.jar",
        "/login.jar:/kafka/*:, /lab/a.jar:/lab/b.jar:/login.jar:/kafka/x.jar:/kafka/y.jar",
        "/lab/*, /lab/a.jar:/lab/b.jar:/lab/b.jar:/lab/a.jar"
    })
    void theUsersClassPathIsNoPartOfARelease(String users, String whole) {
        assertThat(ReleaseLoader.withoutAppended(paths(whole), users)).isEqualTo(paths("/lab/a.jar:/lab/b.jar"));
    }
}
