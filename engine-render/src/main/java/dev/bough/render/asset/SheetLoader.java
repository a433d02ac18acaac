package dev.bough.render.asset;

import dev.bough.core.asset.AssetFile;
import dev.bough.core.asset.AssetLoader;
import dev.bough.render.image.Image;
import dev.bough.render.internal.quad.Placement;
import dev.bough.render.screen.Screen;
import dev.bough.render.sheet.SpriteSheet;

/** Reads a sheet, has its pictures loaded, and checks that its frames fit them. */
final class SheetLoader implements AssetLoader<SpriteSheet> {
  private final Screen screen;

  SheetLoader(Screen screen) {
    this.screen = screen;
  }

  @Override
  public Prepared<SpriteSheet> read(AssetFile file, Needs needs) {
    SpriteSheet sheet = SpriteSheet.read(file);
    for (Image page : sheet.pages()) {
      if (page.source() instanceof AssetFile picture) {
        needs.add(Image.class, picture);
      }
    }
    return () -> {
      for (int i = 0; i < sheet.pages().size(); i++) {
        Placement picture = screen.stage().stream.atlas().place(sheet.pages().get(i));
        sheet.data().checkPage(i, picture.width(), picture.height());
      }
      return sheet;
    };
  }

  // A premultiplied page is pixels of the sheet's own, which the cache does not know.
  @Override
  public void free(SpriteSheet sheet) {
    sheet.pages().stream()
        .filter(page -> !(page.source() instanceof AssetFile))
        .forEach(screen::unload);
  }
}
