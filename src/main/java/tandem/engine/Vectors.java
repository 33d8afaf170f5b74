package tandem.engine;

/** Arithmetic on arrays of one length. Sums run in index order, so that they round alike everywhere. */
public final class Vectors {
    private Vectors() {}

    public static double dot(double[] one, double[] other) {
        double sum = 0;
        for (int index = 0; index < one.length; index++) {
            sum += one[index] * other[index];
        }
        return sum;
    }

    /** Adds a multiple of a vector to a sum. */
    public static void add(double factor, double[] vector, double[] sum) {
        for (int index = 0; index < sum.length; index++) {
            sum[index] += factor * vector[index];
        }
    }
}
