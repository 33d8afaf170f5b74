/**
 * The Lagrangian decomposition of the time-indexed model into jobs and machines. It gives the bound
 * {@code decomposition}. The arguments are in {@code models/decomposition.md}.
 */
@NullMarked
package tandem.bound.decomposition;

import org.jspecify.annotations.NullMarked;
