/**
 * The screens of Fruit Catch. Each state makes its own transitions.
 *
 * <pre>{@code
 * game.run(new Introduction(new Session(game, seed, audio, storage)));
 * }</pre>
 */
@NullMarked
package dev.bough.fruitcatch.states;

import org.jspecify.annotations.NullMarked;
