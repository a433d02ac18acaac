/**
 * Text in any script, from TrueType, OpenType and BMFont files: a {@link
 * dev.bough.render.text.Label} on a node, or a {@link dev.bough.render.text.TextBlock} on a canvas.
 *
 * <pre>{@code
 * scene.spawn("title").at(0, 3).add(Label.of("Game over").font(Font.BOLD).size(1.5f));
 * }</pre>
 */
@NullMarked
package dev.bough.render.text;

import org.jspecify.annotations.NullMarked;
