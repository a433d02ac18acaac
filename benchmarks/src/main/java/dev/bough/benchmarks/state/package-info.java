/**
 * The workloads {@code snapshot}, {@code rollback}, {@code save} and {@code load}, each beside
 * Bough's own tick.
 *
 * <pre>{@code
 * java -jar benchmarks.jar snapshot rollback
 * }</pre>
 */
@NullMarked
package dev.bough.benchmarks.state;

import org.jspecify.annotations.NullMarked;
