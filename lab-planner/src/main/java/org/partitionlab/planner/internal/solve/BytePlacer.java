package org.partitionlab.planner.internal.solve;

import java.util.Arrays;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.partitionlab.layout.Partition;
import org.partitionlab.planner.internal.model.Band;

/**
 * Evens out the brokers' bytes, or their fill, and copies as little as it can find a way to. These come first:
 *
 * <ol>
 *   <li>distinct racks, and preferred leaders that stay unless their broker is drained;
 *   <li>{@code --max-fill};
 *   <li>each topic spread within two, and the replica counts within a tenth of their mean, as far as the racks allow.
 * </ol>
 *
 * <p>It starts from the {@link FewestMoves} that are needed anyway, and leaves the rest to an {@link Annealer}.
 */
final class BytePlacer {
    private static final int SMALL = 500;
    private static final int FURTHER_TRIES = 3;

    private final PlacementProblem problem;
    private final BrokerRoom room;
    private final BrokerPacking packings;
    private final PlanRequest request;
    private final List<List<Integer>> start;

    enum Outcome {
        PLANNED,
        /** Nothing has to move, and every broker is within the wider band. */
        EVEN_ENOUGH,
        /** Nothing has to move, and no plan was found that comes much nearer to the band. */
        NO_NEARER
    }

    /**
     * Where the replicas go.
     *
     * @param aim the band that was planned for, which is each rack's own where the racks rule out a common one
     * @param countsByFill whether larger brokers had to get more replicas
     */
    record Result(
            List<List<Integer>> lists, Outcome outcome, Band<Integer> aim, LowerBound bound, boolean countsByFill) {}

    private record Attempt(
            List<List<Integer>> sets, List<Long> loads, Packing.Score score, BrokerPacking.Rules rules) {}

    BytePlacer(PlacementProblem problem, BrokerRoom room, PlanRequest request) {
        this.problem = problem;
        this.room = room;
        this.request = request;
        packings = new BrokerPacking(problem, room);
        start = FewestMoves.place(problem, room);
    }

    Result place(boolean allAtOnce) {
        List<Long> loads = loadsOf(start);
        Band<Integer> aim = aim(loads);
        List<List<Integer>> unimproved = packings.listsOf(start);
        LowerBound bound = LowerBound.of(problem, room, aim, unimproved);
        boolean optional = Arrays.stream(room.evicted()).sum() == 0
                && unimproved.equals(
                        problem.partitions.stream().map(Partition::replicas).toList());
        if (optional
                && aim.withDrift().outside(id -> loads.get(problem.indexOf(id))).isEmpty()) {
            return new Result(unimproved, Outcome.EVEN_ENOUGH, aim, bound, false);
        }
        var rules = new BrokerPacking.Rules(aim, false, BrokerPacking.Movable.FOLLOWERS, allAtOnce);

        Attempt best = attempt(start, rules, bound);
        // A small cluster may have only a few plans that meet all rules, and another try is cheap.
        for (int more = 0; more < FURTHER_TRIES && start.size() <= SMALL && !best.score.meetsAll(); more++) {
            best = better(best, attempt(best.sets, rules, bound, more + 2));
        }
        for (BrokerPacking.Rules looser : looserThan(rules, aim)) {
            best = best.score.meetsAll() ? best : better(best, attempt(start, looser, bound));
        }
        best = corrected(best, bound);
        double worthAPlan = request.tolerance() * aim.share(problem.brokers.get(0)) / 2;
        double outside = best.score.outsideBands();
        if (optional && outside > 0 && packings.of(start, rules).score().outsideBands() - outside < worthAPlan) {
            return new Result(unimproved, Outcome.NO_NEARER, aim, bound, false);
        }
        return new Result(
                packings.listsOf(best.sets), Outcome.PLANNED, aim(best.loads), bound, best.rules.countsByFill());
    }

    /** What else the request allows, the least departure first. */
    private List<BrokerPacking.Rules> looserThan(BrokerPacking.Rules rules, Band<Integer> aim) {
        boolean leadersMove = request.leaders() == PlanRequest.Leaders.BALANCE;
        return Stream.of(
                        new BrokerPacking.Rules(aim, true, BrokerPacking.Movable.FOLLOWERS, rules.allAtOnce()),
                        new BrokerPacking.Rules(aim, false, BrokerPacking.Movable.ALL, rules.allAtOnce()),
                        new BrokerPacking.Rules(aim, true, BrokerPacking.Movable.ALL, rules.allAtOnce()))
                .filter(any -> (aim.byFill() || !any.countsByFill())
                        && (leadersMove || any.movable() != BrokerPacking.Movable.ALL))
                .toList();
    }

    /** A copy is as large as its partition's largest replica, so a plan can shift the mean, and with it the band. */
    private Attempt corrected(Attempt found, LowerBound bound) {
        Band<Integer> shifted = aim(found.loads);
        if (found.score.outsideBands() > 0
                || shifted.outside(id -> found.loads.get(problem.indexOf(id))).isEmpty()) {
            return found;
        }
        Band<Integer> narrower = new Band<>(shifted.shares(), shifted.byFill(), 0.95 * shifted.tolerance());
        var was = found.rules;
        return attempt(
                found.sets,
                new BrokerPacking.Rules(narrower, was.countsByFill(), was.movable(), was.allAtOnce()),
                bound);
    }

    private Attempt attempt(List<List<Integer>> from, BrokerPacking.Rules rules, LowerBound bound) {
        return attempt(from, rules, bound, 1);
    }

    private Attempt attempt(List<List<Integer>> from, BrokerPacking.Rules rules, LowerBound bound, int seed) {
        Packing packing = packings.of(from, rules);
        Packing.Score score = Annealer.improve(packing, bound.bytes(), seed);
        return new Attempt(BrokerPacking.setsOf(packing), packing.loads(), score, rules);
    }

    private static Attempt better(Attempt first, Attempt second) {
        return second.score.compareTo(first.score) < 0 ? second : first;
    }

    private List<Long> loadsOf(List<List<Integer>> sets) {
        long[] loads = room.fixed().clone();
        for (int index = 0; index < sets.size(); index++) {
            Partition partition = problem.partitions.get(index);
            for (int broker : sets.get(index)) {
                int id = problem.brokers.get(broker);
                loads[broker] += partition.replicas().contains(id)
                        ? problem.whole.storage().bytesOf(partition, id)
                        : problem.sizes[index];
            }
        }
        return Arrays.stream(loads).boxed().toList();
    }

    private Band<Integer> aim(List<Long> loads) {
        Band<Integer> common = Band.ofBrokers(
                problem.whole.storage(),
                problem.brokers,
                loads.stream().mapToLong(load -> load).sum(),
                request.tolerance());
        if (problem.zones() == problem.brokers.size()) {
            return common;
        }
        double[] weights =
                problem.brokers.stream().mapToDouble(id -> common.share(id) + 1).toArray();
        double[] allowed = new FairShares(problem, weights)
                .of(0, problem.sizes.length, index -> problem.sizes[index], room.fixed());
        SortedMap<Integer, Double> shares = new TreeMap<>();
        problem.brokers.forEach(id -> shares.put(id, allowed[problem.indexOf(id)]));
        boolean inReach = shares.entrySet().stream()
                .allMatch(share -> Math.abs(common.deviation(share.getKey(), Math.round(share.getValue())))
                        <= BrokerPacking.WITHIN_REACH * request.tolerance());
        return inReach ? common : new Band<>(shares, common.byFill(), common.tolerance());
    }
}
