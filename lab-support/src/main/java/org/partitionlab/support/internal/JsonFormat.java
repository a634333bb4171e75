package org.partitionlab.support.internal;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * One of the lab's JSON file formats. Each file states its version in the field {@code format}.
 *
 * @param name completes "FILE is not ...", such as "a journal"
 * @param version the version that this release reads and writes
 * @param type the record that the file holds
 */
public record JsonFormat<T>(String name, int version, Class<T> type) {
    /** A list or a map is never optional, so a file that lacks one is refused when it is read, not when it is used. */
    public static final ObjectMapper MAPPER = new ObjectMapper();

    static {
        MAPPER.configOverride(List.class).setSetterInfo(JsonSetter.Value.forValueNulls(Nulls.FAIL));
        MAPPER.configOverride(Map.class).setSetterInfo(JsonSetter.Value.forValueNulls(Nulls.FAIL));
    }

    /**
     * Reads a file of this format.
     *
     * @throws LabException if it is damaged, or has another version
     */
    public T read(Path file) throws IOException {
        try {
            JsonNode tree = MAPPER.readTree(file.toFile());
            if (tree.path("format").asInt() != version) {
                throw new LabException(file + " has format " + tree.get("format") + ", and this release reads format "
                        + version + ".");
            }
            return MAPPER.treeToValue(tree, type);
        } catch (JacksonException e) {
            JsonLocation at = e.getLocation();
            String line = at == null || at.getLineNr() < 1 ? "" : ", line " + at.getLineNr();
            throw new LabException(file + line + " is not " + name + ": " + e.getOriginalMessage(), e);
        }
    }

    /** Whether the file states this version. A damaged one does not. */
    public boolean matches(Path file) throws IOException {
        try {
            return MAPPER.readTree(file.toFile()).path("format").asInt() == version;
        } catch (JacksonException damaged) {
            return false;
        }
    }

    /** Replaces the file in one step. */
    public void write(Path file, T content) throws IOException {
        AtomicFile.write(file, MAPPER.writerWithDefaultPrettyPrinter().writeValueAsString(content) + "\n");
    }
}
