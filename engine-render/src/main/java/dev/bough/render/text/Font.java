package dev.bough.render.text;

import dev.bough.core.asset.AssetFile;

/**
 * Names a TrueType font. It reads nothing: a screen loads the file when it first draws with it. The
 * rasteriser does not guard against crafted files, so use only fonts that ship with your game.
 *
 * @param file the font's file
 */
public record Font(AssetFile file) {
  /** Roboto Regular, which covers Latin, Greek and Cyrillic. */
  public static final Font DEFAULT = roboto("Regular");

  /** Roboto Bold. */
  public static final Font BOLD = roboto("Bold");

  /** Names a font on the class path or, failing that, under the working folder. */
  public static Font of(String path) {
    return new Font(AssetFile.of(path));
  }

  private static Font roboto(String weight) {
    return of("com/formdev/flatlaf/fonts/roboto/Roboto-" + weight + ".ttf");
  }
}
