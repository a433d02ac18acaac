/**
 * The workloads {@code move} and {@code churn}: users' own components and systems.
 *
 * <pre>{@code
 * java -jar benchmarks.jar move churn
 * }</pre>
 */
@NullMarked
package dev.bough.benchmarks.entities;

import org.jspecify.annotations.NullMarked;
