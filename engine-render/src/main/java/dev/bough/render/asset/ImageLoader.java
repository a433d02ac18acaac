package dev.bough.render.asset;

import dev.bough.core.asset.AssetFile;
import dev.bough.core.asset.AssetLoader;
import dev.bough.render.image.Image;
import dev.bough.render.image.Pixels;
import dev.bough.render.screen.Screen;

/** Decodes pictures in the background, and copies them to a screen's atlas. */
record ImageLoader(Screen screen) implements AssetLoader<Image> {
  @Override
  public Prepared<Image> read(AssetFile file, Needs needs) {
    Pixels pixels = Pixels.read(file);
    return () -> {
      Image image = Image.of(file);
      screen.stage().stream.atlas().place(image, pixels);
      return image;
    };
  }

  @Override
  public void free(Image image) {
    screen.unload(image);
  }
}
