/** The {@code text} row: many labels, a tenth of which change on every frame. */
@NullMarked
package dev.bough.benchmarks.text;

import org.jspecify.annotations.NullMarked;
