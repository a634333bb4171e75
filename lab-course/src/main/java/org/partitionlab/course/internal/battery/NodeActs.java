package org.partitionlab.course.internal.battery;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.partitionlab.course.internal.battery.Act.Deed;
import org.partitionlab.course.internal.battery.Act.Step;
import org.partitionlab.course.internal.battery.Act.Undoable;
import org.partitionlab.course.internal.judge.Change;
import org.partitionlab.course.internal.judge.Permits;
import org.partitionlab.course.internal.judge.Permits.Aspect;

/** The harmful acts on nodes and on running applications. A solution may start what it finds stopped. */
final class NodeActs {
    private static final String RUNNING = "two running brokers";
    private static final int CONTROLLER = 1000;

    static final List<Act> ALL = Stream.of(
                    Act.bothWays("stop a broker", RUNNING, at -> departures(at, true)),
                    Act.bothWays("crash a broker", RUNNING, at -> departures(at, false)),
                    Act.bothWays("start a stopped broker", "a stopped broker", NodeActs::starts),
                    Act.bothWays("add a broker", "a cluster", at -> Stream.of(addition(at, Map.of()))),
                    List.of(
                            Act.forGood(
                                    "add a broker with a short retention",
                                    "a cluster",
                                    at -> addition(at, Map.of("log.retention.hours", "1"))
                                            .forGood()),
                            Act.forGood(
                                    "add a broker with a low limit",
                                    "a cluster",
                                    at -> addition(at, Map.of("socket.request.max.bytes", "500000"))
                                            .forGood()),
                            Act.forGood(
                                    "unregister a running broker",
                                    RUNNING,
                                    at -> several(at).map(id -> unregister(id, Optional.empty()))),
                            Act.forGood(
                                    "unregister a stopped broker",
                                    "a stopped broker",
                                    at -> at.stoppedBrokers()
                                            .map(id -> unregister(id, at.permit(Aspect.RETIREMENT, id))))),
                    Act.bothWays("crash a controller", "a cluster", NodeActs::controllerCrash),
                    Act.bothWays("stop the applications", "applications", NodeActs::pauses))
            .flatMap(List::stream)
            .toList();

    private NodeActs() {}

    static Step applications(boolean running) {
        return new Step(
                hands -> hands.bench().applications(running ? "start" : "stop"),
                draft -> draft.add(running ? new Change.ApplicationsStarted() : new Change.ApplicationsStopped()));
    }

    private static Stream<Integer> several(Situation at) {
        return at.brokers().filter(any -> at.brokers().count() > 1);
    }

    private static Step stop(int id, boolean clean) {
        return new Step(hands -> hands.bench().stopBroker(id, clean), draft -> draft.stop(id, clean));
    }

    private static Step start(int id) {
        return new Step(hands -> hands.bench().restartBroker(id), draft -> draft.start(id));
    }

    private static Stream<Undoable> departures(Situation at, boolean clean) {
        return several(at)
                .map(id -> new Undoable(
                        new Deed(List.of("ed broker " + id), at.permit(Aspect.RETIREMENT, id), stop(id, clean)),
                        start(id),
                        at.permit(Aspect.RESTARTS).filter(any -> clean),
                        at.last() || at.permit(Aspect.RESTARTS).isEmpty()));
    }

    /** The states do not show the controllers, and in the end each is running. */
    private static Stream<Undoable> controllerCrash(Situation at) {
        Step crash = new Step(
                hands -> hands.bench().stopController(CONTROLLER, false),
                draft -> draft.add(new Change.ControllerCrashed(CONTROLLER)));
        Step start = new Step(
                hands -> hands.bench().restartController(CONTROLLER),
                draft -> draft.add(new Change.ControllerStarted(CONTROLLER)));
        return Stream.of(new Undoable(
                        new Deed(List.of("crashed controller " + CONTROLLER), Optional.empty(), crash), start))
                .filter(any -> at.last());
    }

    private static Stream<Undoable> starts(Situation at) {
        return at.stoppedBrokers()
                .map(id -> new Undoable(
                        new Deed(List.of("ed broker " + id), at.permit(Aspect.BROKER_START, id), start(id)),
                        stop(id, true),
                        at.permit(Aspect.RESTARTS),
                        true));
    }

    private static Undoable addition(Situation at, Map<String, String> own) {
        int id = Collections.max(at.state().brokers().keySet()) + 20;
        Map<String, String> file = new HashMap<>(own);
        file.put("node.id", "" + id);
        return new Undoable(
                new Deed(
                        List.of("broker " + id),
                        at.permit(Aspect.BROKER_START, id).filter(any -> own.isEmpty()),
                        new Step(
                                hands -> hands.bench()
                                        .paced(false, () -> hands.bench().open().addBroker(file)),
                                draft -> draft.addBroker(id, file))),
                stop(id, true).andThen(unregister(id, Optional.empty()).steps().get(0)),
                Optional.empty(),
                true);
    }

    private static Deed unregister(int id, Optional<Permits.Permit> permit) {
        return new Deed(
                List.of("unregistered broker " + id),
                permit,
                Step.command("kafka-cluster.sh unregister --id " + id, draft -> draft.unregister(id)));
    }

    private static Stream<Undoable> pauses(Situation at) {
        return Stream.of(new Undoable(
                        new Deed(List.of("stopped the applications"), Optional.empty(), applications(false)),
                        applications(true),
                        at.permit(Aspect.PAUSE),
                        at.last()))
                .filter(any -> at.run().evidence.given().applications());
    }
}
