package dev.bough.render.asset;

import dev.bough.core.asset.Assets;
import dev.bough.core.audio.Audio;
import dev.bough.core.audio.Sound;
import dev.bough.core.map.TileMap;
import dev.bough.render.image.Image;
import dev.bough.render.screen.Screen;
import dev.bough.render.sheet.SpriteSheet;
import dev.bough.render.text.Font;

/** Makes asset caches that know the engine's own types. Close them before their screen. */
public final class DeviceAssets {
  private DeviceAssets() {}

  /**
   * Returns a cache that loads {@link Image}s, {@link SpriteSheet}s, {@link TileMap}s and {@link
   * Font}s onto a screen.
   */
  public static Assets open(Screen screen) {
    return new Assets()
        .register(Image.class, new ImageLoader(screen))
        .register(SpriteSheet.class, new SheetLoader(screen))
        .register(TileMap.class, new MapLoader())
        .register(Font.class, new FontLoader(screen));
  }

  /** Returns a cache that loads {@link Sound}s too. */
  public static Assets open(Screen screen, Audio audio) {
    return open(screen).register(Sound.class, audio.loader());
  }
}
