/**
 * The fixed-step game loop, its host and the stack of game states.
 *
 * <pre>{@code
 * new Game(new HeadlessHost()).run(GameState.of(scene));
 * }</pre>
 */
@NullMarked
package dev.bough.core.loop;

import org.jspecify.annotations.NullMarked;
