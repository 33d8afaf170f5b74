package tandem.format.options;

/** The moment from which a reduce of a Hadoop log is timed. */
public enum ReducesFrom {
    /** The end of its shuffle, so the whole shuffle is left out. */
    SHUFFLE_END,
    /** Its job's last map end, or its own start if that is later, so only the shuffle beside the maps is left out. */
    MAPS_END
}
