package org.partitionlab.course.internal.record;

import com.fasterxml.jackson.databind.util.StdConverter;
import java.util.LinkedHashMap;
import java.util.Map;
import org.partitionlab.layout.Layout;
import org.partitionlab.layout.Surroundings;

/** How a record holds a layout. That of a plain cluster states no surroundings. */
final class LayoutJson extends StdConverter<Layout, Map<String, Object>> {

    @Override
    public Map<String, Object> convert(Layout layout) {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("brokers", layout.brokers());
        fields.put("partitions", layout.partitions());
        if (!layout.surroundings().equals(Surroundings.NONE)) {
            fields.put("surroundings", layout.surroundings());
        }
        return fields;
    }
}
