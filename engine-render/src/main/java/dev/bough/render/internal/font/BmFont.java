package dev.bough.render.internal.font;

import dev.bough.core.asset.AssetFile;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** What a BMFont file says, in any of its three forms. Lengths are in pixels, and y is down. */
final class BmFont {
  /**
   * One character.
   *
   * @param channels where a packed font keeps it: 1 blue, 2 green, 4 red, 8 alpha or 15 all
   */
  record Char(
      int x,
      int y,
      int width,
      int height,
      int offsetX,
      int offsetY,
      int advance,
      int page,
      int channels) {
    static Char blank(int advance) {
      return new Char(0, 0, 0, 0, 0, 0, advance, 0, 0);
    }

    boolean isBlank() {
      return width <= 0 || height <= 0;
    }
  }

  record Kerning(int first, int second, int amount) {}

  final AssetFile file;
  final Map<Integer, String> pages = new HashMap<>();
  final TreeMap<Integer, Char> chars = new TreeMap<>();
  final List<Kerning> kernings = new ArrayList<>();
  int size;
  boolean smooth = true;
  int lineHeight;
  int base;
  boolean packed;

  BmFont(AssetFile file) {
    this.file = file;
  }
}
