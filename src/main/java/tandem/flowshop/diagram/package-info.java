/** Relaxed decision diagrams of the orders of jobs, and the Lagrangian bounds from their shortest paths. */
@NullMarked
package tandem.flowshop.diagram;

import org.jspecify.annotations.NullMarked;
