/**
 * Testing what a game draws, against pictures that are kept with its tests.
 *
 * <pre>{@code
 * try (Offscreen screen = TestScreen.open(320, 180);
 *     TestGame game = new TestGame(screen)) {
 *   game.start(new Title(screen)).advance(30);
 *   Golden.of("src/test/golden/title.png").check(screen);
 * }
 * }</pre>
 */
@NullMarked
package dev.bough.render.testing;

import org.jspecify.annotations.NullMarked;
