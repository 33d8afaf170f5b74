package tandem.flowshop.sets;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Prefixes whose sets of jobs take several words. */
class WideLabelsTest {
    private static final int WORDS = 3;
    /** So many that some share a slot of the hash table. */
    private static final int SETS = 3_000;

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2})
    void prefixesThatDifferInAnyWordAreNoRivals(int word) {
        PackedLabels root = PackedLabels.root(WORDS, 1, 0);
        PackedLabels children = new PackedLabels(WORDS);
        for (int set = 0; set < SETS; set++) {
            children.addChild(root, 0, 0, 0, 0);
            children.setWord(word, set);
            children.setCost(0, 1);
            children.setClocks(0, 0);
        }
        children.divide(1);
        PackedLabels labels = new PackedLabels(WORDS);

        labels.admit(children, 0, 0);
        labels.admit(children, 0, 0);

        long[] odd = new long[WORDS];
        odd[word] = 1;
        assertThat(labels.size()).isEqualTo(SETS);
        assertThat(IntStream.range(0, SETS))
                .allMatch(label -> labels.has(label, word * Long.SIZE) == (label % 2 == 1))
                .allMatch(label -> labels.hasAll(label, odd) == (label % 2 == 1));
    }
}
