/**
 * Keyboard and mouse as the simulation sees them: fixed for the length of a tick.
 *
 * <pre>{@code
 * if (scene().input().justPressed(Key.SPACE)) jump();
 * }</pre>
 */
@NullMarked
package dev.bough.core.input;

import org.jspecify.annotations.NullMarked;
