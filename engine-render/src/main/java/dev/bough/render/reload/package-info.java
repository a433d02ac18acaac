/**
 * Seeing a saved image, shader, sheet or map in the running game.
 *
 * <pre>{@code
 * HotReload.start(game, window).watch(sheet).watch(level);
 * }</pre>
 */
@NullMarked
package dev.bough.render.reload;

import org.jspecify.annotations.NullMarked;
