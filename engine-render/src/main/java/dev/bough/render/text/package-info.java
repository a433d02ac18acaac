/**
 * TrueType text.
 *
 * <pre>{@code
 * scene.spawn("title").at(0, 3).add(Label.of("Game over").font(Font.BOLD).size(1.5f));
 * }</pre>
 */
@NullMarked
package dev.bough.render.text;

import org.jspecify.annotations.NullMarked;
