package org.partitionlab.planner.internal.live;

/** What the planner asks of a cluster, with the ACL that each request needs. */
public enum Request {
    CONNECT("connect", "no ACL"),
    LIST_BROKERS("list the brokers", "no ACL"),
    DESCRIBE_TOPICS("describe the topics", "Describe on the topics"),
    LIST_MOVES("list the reassignments", "Describe on the cluster"),
    READ_LOG_DIRS("read the log directories", "Describe on the cluster"),
    READ_SETTINGS("read the settings", "DescribeConfigs on the topics and on the cluster"),
    WRITE_THROTTLES("change the throttles", "AlterConfigs on the topics and on the cluster"),
    REASSIGN("reassign the partitions", "Alter on the cluster"),
    PLACE("choose the replicas' disks", "Alter on the cluster"),
    ELECT("elect the leaders", "Alter on the cluster");

    /** Completes "Could not ...". */
    final String what;

    final String acl;

    Request(String what, String acl) {
        this.what = what;
        this.acl = acl;
    }
}
