package org.partitionlab.cluster.internal.terminal;

import java.io.InputStream;
import java.io.OutputStream;

/** A command's standard input, output and error. */
public record Streams(InputStream in, OutputStream out, OutputStream err) {}
