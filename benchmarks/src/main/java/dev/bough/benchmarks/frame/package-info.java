/**
 * The workload {@code frame}: physics, spawning, a hierarchy, sprites and text in one game frame.
 *
 * <pre>{@code
 * java -jar benchmarks.jar frame
 * }</pre>
 */
@NullMarked
package dev.bough.benchmarks.frame;

import org.jspecify.annotations.NullMarked;
