/**
 * How a component of your own draws: extend {@link dev.bough.render.draw.Drawable} and put quads on
 * the {@link dev.bough.render.draw.Canvas}.
 *
 * <pre>{@code
 * public void draw(Canvas canvas) {
 *   canvas.box(0, 0, 2 * health, 0.2f, Color.WHITE.rgba());
 * }
 * }</pre>
 */
@NullMarked
package dev.bough.render.draw;

import org.jspecify.annotations.NullMarked;
