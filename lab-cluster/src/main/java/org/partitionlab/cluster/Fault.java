package org.partitionlab.cluster;

import java.time.Duration;
import java.util.List;

/** Something that is wrong with a cluster's {@link Network}. Nodes are named by their ids. */
public sealed interface Fault {

    /** The nodes that it names. */
    default List<Integer> nodes() {
        if (this instanceof Isolated isolated) {
            return List.of(isolated.node());
        } else if (this instanceof Cut cut) {
            return List.of(cut.one(), cut.other());
        } else if (this instanceof CutOneWay cut) {
            return List.of(cut.from(), cut.to());
        } else if (this instanceof Delay delay) {
            return List.of(delay.one(), delay.other());
        }
        return List.of(this instanceof CutFromClients cut ? cut.broker() : ((LostReplies) this).broker());
    }

    /** No bytes pass between this node and any other, also one that is added later. Clients still reach it. */
    record Isolated(int node) implements Fault {
        @Override
        public String toString() {
            return "node " + node + " is isolated from all other nodes";
        }
    }

    /** No bytes pass between these two. The lower id comes first. */
    record Cut(int one, int other) implements Fault {
        @Override
        public String toString() {
            return "the link between " + one + " and " + other + " is cut";
        }
    }

    /** Nothing that the first sends reaches the second, neither a request nor a reply. */
    record CutOneWay(int from, int to) implements Fault {
        @Override
        public String toString() {
            return "nothing from " + from + " reaches " + to;
        }
    }

    /** No bytes pass between this broker and any client. Other nodes still reach it. */
    record CutFromClients(int broker) implements Fault {
        @Override
        public String toString() {
            return "broker " + broker + " is cut off from clients";
        }
    }

    /** Bytes take this long between the two, in each direction. The lower id comes first. */
    record Delay(int one, int other, Duration time) implements Fault {
        @Override
        public String toString() {
            return "the link between " + one + " and " + other + " is delayed by " + time.toMillis() + " ms each way";
        }
    }

    /** The kinds of request whose replies can be lost. */
    enum Request {
        PRODUCE(0, "Produce"),
        FETCH(1, "Fetch"),
        OFFSET_COMMIT(8, "OffsetCommit");

        final int apiKey;
        private final String kafkasName;

        Request(int apiKey, String kafkasName) {
            this.apiKey = apiKey;
            this.kafkasName = kafkasName;
        }
    }

    /** So many further replies of this broker to clients' requests of one kind are lost, each with its connection. */
    record LostReplies(int broker, int count, Request request) implements Fault {
        @Override
        public String toString() {
            return "broker " + broker + " loses its next "
                    + (count == 1 ? request.kafkasName + " reply" : count + " " + request.kafkasName + " replies");
        }
    }
}
