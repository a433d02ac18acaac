/**
 * Draws levels. A RenderSystem gives each layer and each tile or text object a {@link
 * dev.bough.render.map.MapView} by itself; a game needs this package only to change how one looks.
 *
 * <pre>{@code
 * level.layer("roof").node().get(MapView.class).opacity(0.3f);
 * }</pre>
 */
@NullMarked
package dev.bough.render.map;

import org.jspecify.annotations.NullMarked;
