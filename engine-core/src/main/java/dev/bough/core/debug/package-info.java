/**
 * Debug drawing, by which a module shows its workings without knowing what draws them.
 *
 * <pre>{@code
 * void debugDraw(Lines lines) {
 *   lines.line(x, y, targetX, targetY, 0xff8000);
 * }
 * }</pre>
 */
@NullMarked
package dev.bough.core.debug;

import org.jspecify.annotations.NullMarked;
