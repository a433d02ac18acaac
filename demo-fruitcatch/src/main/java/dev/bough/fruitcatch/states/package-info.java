/**
 * The screens of Fruit Catch. Each state makes its own transitions.
 *
 * <pre>{@code
 * new Game(window).run(new Introduction(new Session(seed, window)));
 * }</pre>
 */
@NullMarked
package dev.bough.fruitcatch.states;

import org.jspecify.annotations.NullMarked;
