/**
 * What counts as the state of a simulation, and its hash.
 *
 * <pre>{@code
 * public void writeState(StateWriter out) {
 *   out.putFloat(fuel);
 * }
 * }</pre>
 */
@NullMarked
package dev.bough.core.state;

import org.jspecify.annotations.NullMarked;
