/**
 * The workloads {@code tree} and {@code tree-sparse}: world transforms in a hierarchy.
 *
 * <pre>{@code
 * java -jar benchmarks.jar tree tree-sparse
 * }</pre>
 */
@NullMarked
package dev.bough.benchmarks.tree;

import org.jspecify.annotations.NullMarked;
