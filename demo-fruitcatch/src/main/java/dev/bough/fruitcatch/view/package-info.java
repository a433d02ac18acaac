/**
 * How Fruit Catch looks. Sprites and labels need no graphics driver until they are drawn, so all of
 * this runs headless too.
 *
 * <pre>{@code
 * Scenery.paint(scene);
 * scene.onAdded(new Painter());
 * }</pre>
 */
@NullMarked
package dev.bough.fruitcatch.view;

import org.jspecify.annotations.NullMarked;
