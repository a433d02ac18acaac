/**
 * A tile map as plain, unchanging data, in Tiled's own terms: pixels, with y down. {@code
 * map.tiled} reads one, and {@code map.level} puts one into a scene.
 *
 * <pre>{@code
 * TileMap map = Tiled.read(AssetFile.of("levels/cave.tmx"));
 * String music = map.properties().string("music", "");
 * }</pre>
 */
@NullMarked
package dev.bough.core.map;

import org.jspecify.annotations.NullMarked;
