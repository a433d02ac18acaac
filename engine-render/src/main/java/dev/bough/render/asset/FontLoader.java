package dev.bough.render.asset;

import dev.bough.core.asset.AssetFile;
import dev.bough.core.asset.AssetLoader;
import dev.bough.render.screen.Screen;
import dev.bough.render.text.Font;
import dev.bough.render.text.Typesetter;

/** Opens fonts in a screen's typesetter: on the game's thread, since a face is native memory. */
record FontLoader(Screen screen) implements AssetLoader<Font> {
  @Override
  public Prepared<Font> read(AssetFile file, Needs needs) {
    return () -> {
      Font font = new Font(file);
      Typesetter.of(screen).load(font);
      return font;
    };
  }

  @Override
  public void free(Font font) {
    Typesetter.of(screen).unload(font);
  }
}
