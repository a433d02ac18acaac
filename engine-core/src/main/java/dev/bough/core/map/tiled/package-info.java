/**
 * Reads the files of the Tiled map editor. XML and JSON are both parsed to one tree of elements, in
 * the shape of TMX, from which one reader makes the map.
 *
 * <pre>{@code
 * TileMap map = Tiled.read(AssetFile.of("levels/cave.tmj"));
 * }</pre>
 */
@NullMarked
package dev.bough.core.map.tiled;

import org.jspecify.annotations.NullMarked;
