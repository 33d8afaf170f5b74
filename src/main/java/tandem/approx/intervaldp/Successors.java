package tandem.approx.intervaldp;

import tandem.approx.intervaldp.IntervalLoad.Activity;
import tandem.flowshop.JobTypes;

/**
 * Lists the states that one interval can lead to.
 *
 * <p>Taking a task out of a load that fits leaves one that fits, so a state that is further on in every type is never
 * worse. Three kinds of load are therefore left out: those that complete a new job while a mapped one of its type
 * waits, those with room for another waiting reduce or another map, and those with room for the reduce of a lone map.
 */
final class Successors {
    /** Receives the states. */
    interface Visitor {
        /** Returns whether it wants the states that differ from this one only in more lone maps. */
        boolean wants(IntervalState withoutLoneMaps, long mapVolume);

        void accept(IntervalState next);
    }

    private final RoundedInstance rounded;
    private final JobTypes types;
    private final Packing packing;
    private final Runnable checkTime;
    private final IntervalState state;
    private final Visitor visitor;
    private final boolean singleMachines;
    private final IntervalLoad load;
    /** By type: the jobs that wait for their reduce, and those that have arrived and wait for their map. */
    private final int[] pending;

    private final int[] arrived;
    private final boolean[] mayReduce;
    private boolean visited;

    private Successors(
            RoundedInstance rounded, Packing packing, Runnable checkTime, IntervalState state, Visitor visitor) {
        this.rounded = rounded;
        this.types = rounded.types();
        this.packing = packing;
        this.checkTime = checkTime;
        this.state = state;
        this.visitor = visitor;
        singleMachines = rounded.singleMachines();
        load = new IntervalLoad(types);
        pending = types.unpack(state.mapped() - state.completed());
        arrived = new int[types.size()];
        mayReduce = new boolean[types.size()];
        long now = rounded.grid().point(state.interval());
        int[] mapped = types.unpack(state.mapped());
        for (int type = 0; type < types.size(); type++) {
            for (int rank = mapped[type]; rank < types.count(type) && rounded.mapFrom(type, rank) <= now; rank++) {
                arrived[type]++;
            }
            mayReduce[type] = rounded.reduceFrom(type) <= now;
        }
    }

    /** Visits at least one state, if the visitor wants all. */
    static void forEach(
            RoundedInstance rounded, Packing packing, Runnable checkTime, IntervalState state, Visitor visitor) {
        new Successors(rounded, packing, checkTime, state, visitor).chooseCompletions(0);
    }

    private void chooseCompletions(int type) {
        if (type == types.size()) {
            checkTime.run();
            // On one machine per stage, lone maps take no room from reduces, so this need not wait for them.
            boolean dominated = singleMachines && hasRoomForAWaitingReduce();
            if (!dominated && visitor.wants(load.after(state), load.mapVolume())) {
                chooseMaps(0, unmappedVolume());
            }
            return;
        }
        if (mayReduce[type] && fill(Activity.REDUCE_ONLY, type, pending[type])) {
            fill(Activity.BOTH, type, arrived[type]);
        }
        chooseCompletions(type + 1);
        while (load.count(Activity.BOTH, type) + load.count(Activity.REDUCE_ONLY, type) > 0) {
            load.add(load.count(Activity.BOTH, type) > 0 ? Activity.BOTH : Activity.REDUCE_ONLY, type, -1);
            chooseCompletions(type + 1);
        }
    }

    /** Chooses the lone maps of this type and the later ones, whose candidates have a total time of {@code volume}. */
    private void chooseMaps(int type, long volume) {
        if (type == types.size()) {
            checkTime.run();
            // The inexact test on several machines could reject every load in favour of one that is never reached.
            if ((!visited && !singleMachines) || !canBeImproved()) {
                visited = true;
                visitor.accept(load.after(state));
            }
            return;
        }
        long later = volume - unmapped(type) * types.map(type);
        fill(Activity.MAP_ONLY, type, unmapped(type));
        chooseMaps(type + 1, later);
        while (load.count(Activity.MAP_ONLY, type) > 0) {
            load.add(Activity.MAP_ONLY, type, -1);
            if (couldCrowdOut(type, later)) {
                chooseMaps(type + 1, later);
            }
        }
    }

    /** Returns whether the later types could take up the room that a map of this type has just left. */
    private boolean couldCrowdOut(int type, long laterVolume) {
        long room = rounded.grid().length(state.interval()) - load.mapVolume();
        return laterVolume > 0 && (!singleMachines || room - laterVolume < types.map(type));
    }

    /** Adds up to so many jobs while they fit, and returns whether all did. */
    private boolean fill(Activity part, int type, int most) {
        for (int added = 0; added < most; added++) {
            if (!hasRoomFor(part, type)) {
                return false;
            }
            load.add(part, type, 1);
        }
        return true;
    }

    private boolean canBeImproved() {
        for (int type = 0; type < types.size(); type++) {
            if ((unmapped(type) > 0 && hasRoomFor(Activity.MAP_ONLY, type)) || couldCompleteALoneMap(type)) {
                return true;
            }
        }
        return !singleMachines && hasRoomForAWaitingReduce();
    }

    private boolean couldCompleteALoneMap(int type) {
        if (!mayReduce[type] || load.count(Activity.MAP_ONLY, type) == 0) {
            return false;
        }
        load.add(Activity.MAP_ONLY, type, -1);
        boolean room = hasRoomFor(Activity.BOTH, type);
        load.add(Activity.MAP_ONLY, type, 1);
        return room;
    }

    private boolean hasRoomForAWaitingReduce() {
        for (int type = 0; type < types.size(); type++) {
            if (mayReduce[type]
                    && load.count(Activity.REDUCE_ONLY, type) < pending[type]
                    && hasRoomFor(Activity.REDUCE_ONLY, type)) {
                return true;
            }
        }
        return false;
    }

    private boolean hasRoomFor(Activity part, int type) {
        load.add(part, type, 1);
        boolean fits = packing.fits(state, load);
        load.add(part, type, -1);
        return fits;
    }

    private int unmapped(int type) {
        return arrived[type] - load.count(Activity.BOTH, type) - load.count(Activity.MAP_ONLY, type);
    }

    private long unmappedVolume() {
        long volume = 0;
        for (int type = 0; type < types.size(); type++) {
            volume += unmapped(type) * types.map(type);
        }
        return volume;
    }
}
