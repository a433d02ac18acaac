package dev.bough.render.asset;

import dev.bough.core.asset.AssetFile;
import dev.bough.core.asset.AssetLoader;
import dev.bough.core.map.TileMap;
import dev.bough.core.map.tiled.Tiled;
import dev.bough.render.image.Image;

/**
 * Reads Tiled maps in the background, and keeps their pictures on the screen for as long as they
 * are.
 */
record MapLoader() implements AssetLoader<TileMap> {
  @Override
  public Prepared<TileMap> read(AssetFile file, Needs needs) {
    TileMap map = Tiled.read(file);
    map.images().stream()
        .filter(image -> image.embedded() == null && image.transparentRgb() < 0)
        .forEach(image -> needs.add(Image.class, image.file()));
    return () -> map;
  }
}
