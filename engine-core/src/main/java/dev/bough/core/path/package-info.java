/**
 * Ways across a grid: A* for one traveller, and flow fields for a crowd with one destination.
 *
 * <pre>{@code
 * PathGrid grid = new PathGrid(40, 30).block(5, 5).setCost(6, 5, 3);
 * FlowField field = new FlowField(grid).toward(playerX, playerY);
 * field.direction(enemyX, enemyY, heading);
 * }</pre>
 */
@NullMarked
package dev.bough.core.path;

import org.jspecify.annotations.NullMarked;
