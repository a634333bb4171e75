package org.partitionlab.course.internal;

import com.fasterxml.jackson.databind.ObjectMapper;

/** The one JSON mapper of the course and its runner. */
public final class Json {
    public static final ObjectMapper MAPPER = new ObjectMapper();

    private Json() {}
}
