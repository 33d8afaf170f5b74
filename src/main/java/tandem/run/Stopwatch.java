package tandem.run;

/** Measures the time since it was made, on a clock that nobody can set. */
public final class Stopwatch {
    private final long began = System.nanoTime();

    public double seconds() {
        return (System.nanoTime() - began) / 1e9;
    }

    public long millis() {
        return (System.nanoTime() - began) / 1_000_000;
    }
}
