/**
 * Colours, pictures in memory, and the names of pictures to draw.
 *
 * <pre>{@code
 * Image hero = Image.of("heroes.png").region(32, 0, 16, 16).filter(Filter.NEAREST);
 * Image red = Image.of(new Pixels(8, 8).fill(Color.rgb(0xFF0000)));
 * }</pre>
 */
@NullMarked
package dev.bough.render.image;

import org.jspecify.annotations.NullMarked;
