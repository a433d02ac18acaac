/**
 * The {@code particles} workload.
 *
 * <pre>{@code
 * java -jar benchmarks.jar particles
 * }</pre>
 */
@NullMarked
package dev.bough.benchmarks.particles;

import org.jspecify.annotations.NullMarked;
