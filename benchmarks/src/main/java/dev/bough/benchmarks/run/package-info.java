/**
 * The command line, which times each side of a workload in a JVM of its own under JMH.
 *
 * <pre>{@code
 * java -jar benchmarks/target/benchmarks.jar move tree --seed 7 --csv results.csv
 * }</pre>
 */
@NullMarked
package dev.bough.benchmarks.run;

import org.jspecify.annotations.NullMarked;
