package dev.bough.render.text;

import dev.bough.core.asset.AssetFile;
import dev.bough.core.save.SaveModule;
import dev.bough.core.save.Saves;
import java.util.stream.Stream;

/** Lets saves hold labels and blocks. {@link Saves} finds it by itself. */
public final class TextSaves implements SaveModule {
  /** For the service loader. */
  public TextSaves() {}

  @Override
  public void register(Saves saves) {
    saves.convert("bough.font", Font.class, String[].class, TextSaves::pathsOf, TextSaves::fontOf);
    saves.register("bough.text-block", TextBlock.class);
    saves.register("bough.label", Label.class);
  }

  private static String[] pathsOf(Font font) {
    return Stream.concat(Stream.of(font.file()), font.fallbacks().stream())
        .map(AssetFile::path)
        .toArray(String[]::new);
  }

  private static Font fontOf(String[] paths) {
    return Stream.of(paths).map(Font::of).reduce(Font::withFallback).orElse(Font.DEFAULT);
  }
}
