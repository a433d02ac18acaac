/**
 * Playing a game from a test, with no display, GPU or native library. Only {@link
 * dev.bough.core.testing.GameTest} and its extension need JUnit.
 *
 * <pre>{@code
 * try (TestGame game = new TestGame().start(new Title())) {
 *   game.tap(Key.ENTER).press(Key.RIGHT);
 *   game.runUntilEvent(CoinTaken.class);
 *   assertEquals(1, game.state(Play.class).score());
 * }
 * }</pre>
 */
@NullMarked
package dev.bough.core.testing;

import org.jspecify.annotations.NullMarked;
