package tandem.flowshop.band;

import java.util.stream.LongStream;
import tandem.flowshop.diagram.Diagram;

/** Names an arc of a {@link Band} by its node and by its run in that node's layer. It includes the climb to its run. */
public final class ArcKeys {
    private ArcKeys() {}

    public static long key(int tail, int run) {
        return (long) tail << Character.SIZE | run;
    }

    public static int tail(long key) {
        return (int) (key >> Character.SIZE);
    }

    /** Merges two rising arrays of keys. */
    public static long[] union(long[] some, long[] others) {
        LongStream.Builder all = LongStream.builder();
        for (int one = 0, other = 0; one < some.length || other < others.length; ) {
            long key = Math.min(
                    one < some.length ? some[one] : Long.MAX_VALUE,
                    other < others.length ? others[other] : Long.MAX_VALUE);
            all.add(key);
            one += one < some.length && some[one] == key ? 1 : 0;
            other += other < others.length && others[other] == key ? 1 : 0;
        }
        return all.build().toArray();
    }

    /** Stores some arcs one by one, given their rising keys. Each must lie on a path of them to the last layer. */
    static Diagram diagram(Band band, long[] keys) {
        Diagram.Builder diagram = new Diagram.Builder(band.grid().types(), band.lastLayer(), keys.length);
        int sink = band.firstNode(band.lastLayer());
        for (int arc = 0; arc < keys.length; ) {
            int layer = band.layerOf(tail(keys[arc]));
            Runs runs = band.runs(layer);
            for (; arc < keys.length && tail(keys[arc]) < band.firstNode(layer + 1); arc++) {
                int tail = tail(keys[arc]);
                if (arc == 0 || tail(keys[arc - 1]) != tail) {
                    diagram.addNode(layer, tail);
                }
                int run = (char) keys[arc];
                int level = Math.max(tail - band.offset(layer), runs.first()[run]);
                diagram.addArc(
                        Math.min(sink, band.head(runs, run, level)), runs.type()[run], runs.lengthAt(run, level));
            }
        }
        return diagram.build(sink);
    }
}
