package org.partitionlab.cluster;

import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Comes before each call of the cluster's own Admin client, so that the call neither reads from a broker that is out
 * of date nor waits for what cannot come.
 */
record AdminGate(Supplier<Nodes> cluster) {

    /** What a broker passes on to the active controller. */
    private static final Pattern NEEDS_A_QUORUM = Pattern.compile(String.join(
            "|",
            "(create|delete)(Topics|Partitions|Acls)",
            "(incrementalA|a)lterConfigs",
            "alter(ClientQuotas|UserScramCredentials)",
            "(alter|list)PartitionReassignments",
            "electLeaders",
            "updateFeatures",
            "unregisterBroker",
            "describeMetadataQuorum",
            "(add|remove)RaftVoter",
            "(create|renew|expire)DelegationToken"));

    /** {@code call} is the name of the method. */
    void before(String call) {
        Nodes nodes = cluster.get();
        nodes.awaitMetadata();
        boolean needsQuorum = NEEDS_A_QUORUM.matcher(call).matches();
        if (needsQuorum) {
            nodes.reach().requireActive("call " + call);
        }
        if (!nodes.wires().canFail()) {
            return;
        }
        Set<Integer> inTouch = nodes.reach().inTouch();
        nodes.wires()
                .closeToTheLab(nodes.running().stream()
                        .map(Node::id)
                        .filter(id -> !inTouch.contains(id))
                        .collect(Collectors.toSet()));
        if (!inTouch.isEmpty()
                && (needsQuorum ? nodes.reach().hearing() : nodes.running())
                        .stream().noneMatch(nodes.reach()::takesClients)) {
            throw new LabClusterException("Cannot call " + call + ": the network keeps every broker from clients"
                    + (needsQuorum ? " or from the active controller" : "") + ". Heal it first.");
        }
    }
}
