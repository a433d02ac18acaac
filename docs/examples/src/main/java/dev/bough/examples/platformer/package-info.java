/** A fox gathers acorns in a level made in Tiled. The manual builds it step by step. */
@NullMarked
package dev.bough.examples.platformer;

import org.jspecify.annotations.NullMarked;
