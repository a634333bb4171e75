package org.partitionlab.rehearsal.internal.bridge;

import java.util.Map;

/**
 * What has become of the clients' records, from the start until now.
 *
 * @param acknowledged those that Kafka acknowledged, or committed
 * @param readToEnd whether the topics could be read to their ends; if not, the next three counts say nothing
 * @param lost of those, the ones that cannot be read
 * @param doubled those that are in a topic more than once
 * @param aborted those of aborted transactions that can be read all the same
 * @param stuck the clients that no longer make progress, each with its last error
 * @param errors the errors that reached each client's caller since the last check
 */
public record TrafficCheck(
        int acknowledged,
        boolean readToEnd,
        int lost,
        int doubled,
        int aborted,
        Map<String, String> stuck,
        Map<String, String> errors) {}
