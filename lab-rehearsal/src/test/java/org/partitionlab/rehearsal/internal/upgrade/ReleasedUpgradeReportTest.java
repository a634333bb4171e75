package org.partitionlab.rehearsal.internal.upgrade;

import static org.assertj.core.api.Assertions.assertThat;
import static org.partitionlab.support.internal.JsonFormat.MAPPER;

import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.introspect.BeanPropertyDefinition;
import java.io.File;
import java.io.IOException;
import java.util.HashSet;
import java.util.Set;
import org.junit.jupiter.api.Test;

/**
 * No command reads {@code upgrade.json}: users' scripts do. So the promise is that each field of a released report is
 * still written, and can hold the released value. One that goes needs a new format, and a step in the changelog.
 */
class ReleasedUpgradeReportTest {
    private final Set<String> gone = new HashSet<>();

    @Test
    void eachReleasedFieldIsStillWrittenExceptThoseThatTheChangelogNames() throws IOException {
        JsonNode released = MAPPER.readTree(new File("../config/released/formats/eb953b6/upgrade.json"));

        compare(released, MAPPER.constructType(UpgradeReport.class), "");

        assertThat(gone).containsExactly("/leftOut");
        assertThat(UpgradeReport.JSON.version())
                .isGreaterThan(released.get("format").asInt());
    }

    private void compare(JsonNode released, JavaType written, String path) {
        if (released.isArray() && written.isCollectionLikeType()) {
            released.forEach(item -> compare(item, written.getContentType(), path));
        } else if (released.isObject()) {
            var fields = MAPPER.getSerializationConfig().introspect(written).findProperties();
            released.fieldNames()
                    .forEachRemaining(name -> fields.stream()
                            .filter(field -> field.getName().equals(name))
                            .map(BeanPropertyDefinition::getPrimaryType)
                            .findFirst()
                            .ifPresentOrElse(
                                    type -> compare(released.get(name), type, path + "/" + name),
                                    () -> gone.add(path + "/" + name)));
        } else {
            Object value = MAPPER.convertValue(released, written);
            assertThat(MAPPER.<JsonNode>valueToTree(value)).as(path).isEqualTo(released);
        }
    }
}
