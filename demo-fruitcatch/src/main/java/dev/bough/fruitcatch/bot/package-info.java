/**
 * The bot behind {@code --autoplay}: a layer of adapters that watch the model, and a player that
 * acts on them through ordinary input.
 *
 * <pre>{@code
 * game.beforeTick(new Autoplayer(game));
 * }</pre>
 */
@NullMarked
package dev.bough.fruitcatch.bot;

import org.jspecify.annotations.NullMarked;
