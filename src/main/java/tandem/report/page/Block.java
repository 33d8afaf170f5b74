package tandem.report.page;

import tandem.format.JsonObject;

/** One part of a page. Its text is plain, and the page never reads it as markup. */
public interface Block {
    /** Returns what the page's script needs, with a {@code kind} that names the function which draws it. */
    JsonObject json();

    /** Returns whether there is nothing to show, in which case the page leaves it out. */
    boolean isEmpty();
}
