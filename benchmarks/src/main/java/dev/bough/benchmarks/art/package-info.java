/**
 * What both sides of a drawing workload draw, and where: the screen and its images.
 *
 * <pre>{@code
 * Image image = Image.of(Art.pixels(3));
 * }</pre>
 */
@NullMarked
package dev.bough.benchmarks.art;

import org.jspecify.annotations.NullMarked;
