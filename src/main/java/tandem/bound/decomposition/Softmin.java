package tandem.bound.decomposition;

import java.util.Arrays;

/** The soft minimum −T log(exp(−x / T) + exp(−y / T)) at a temperature T, to a few digits. At 0 it is the exact minimum. */
final class Softmin {
    static final Softmin EXACT = new Softmin(0);

    /** The table covers 12 to 24 temperatures, past which the larger argument counts for nothing. */
    private static final int REACH = 12;

    private static final int STEP_BITS = 10;
    private static final int LAST_STEP = (1 << STEP_BITS) - 1;

    final double temperature;
    private final int shift;
    private final long[] discount = new long[LAST_STEP + 1];

    Softmin(double temperature) {
        this.temperature = temperature;
        shift = Math.max(0, Math.getExponent(REACH * temperature) + 1 - STEP_BITS);
        Arrays.setAll(
                discount,
                step -> step == LAST_STEP
                        ? 0
                        : (long) (temperature * Math.log1p(Math.exp(-Math.scalb(step + 0.5, shift) / temperature))));
    }

    /** It has no branch, since no processor could predict one here. */
    long of(long x, long y) {
        long difference = x - y;
        long sign = difference >> (Long.SIZE - 1);
        long beyond = (((difference ^ sign) - sign) >> shift) - LAST_STEP;
        return y + (difference & sign) - discount[(int) (beyond & (beyond >> (Long.SIZE - 1))) + LAST_STEP];
    }
}
