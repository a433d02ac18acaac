/**
 * Finding what is near a point, among things that have no physics body.
 *
 * <pre>{@code
 * index.build(enemies.x, enemies.y, enemies.size());
 * int row = index.nearest(x, y, 10);
 * }</pre>
 */
@NullMarked
package dev.bough.core.space;

import org.jspecify.annotations.NullMarked;
