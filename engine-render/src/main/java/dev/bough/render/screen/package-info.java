/**
 * What a game is drawn on: a window, or memory.
 *
 * <pre>{@code
 * try (Window window = Window.open("Hello", 800, 600)) {
 *   new Game(window).run(state);
 *   window.screenshot().writePng(Path.of("last-frame.png"));
 * }
 * }</pre>
 */
@NullMarked
package dev.bough.render.screen;

import org.jspecify.annotations.NullMarked;
