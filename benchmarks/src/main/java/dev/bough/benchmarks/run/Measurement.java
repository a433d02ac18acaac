package dev.bough.benchmarks.run;

/**
 * One side's figures.
 *
 * @param millis the median time of a step
 * @param spread the distance between the quartiles of the samples, as a fraction of the median
 */
record Measurement(double millis, double spread, Findings findings) {}
