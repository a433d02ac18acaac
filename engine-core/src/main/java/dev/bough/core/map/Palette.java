package dev.bough.core.map;

import dev.bough.core.state.Constant;
import java.util.Arrays;
import java.util.List;
import java.util.NavigableMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** All the tiles of a map's tilesets, by the numbers that its cells hold. */
public final class Palette implements Constant {
  private final int[] numbers;
  private final List<Tile> tiles;
  // The tiles numbered 1 to this are at the index one below their number.
  private final int unbroken;

  /** Makes a palette from tiles by their numbers, which start at 1. */
  public Palette(NavigableMap<Integer, Tile> byNumber) {
    numbers = byNumber.keySet().stream().mapToInt(Integer::intValue).toArray();
    tiles = List.copyOf(byNumber.values());
    int count = 0;
    while (count < numbers.length && numbers[count] == count + 1) {
      count++;
    }
    unbroken = count;
  }

  /** Returns every tile, in the order of their numbers. */
  public List<Tile> tiles() {
    return tiles;
  }

  /** Returns the place in {@link #tiles} of a cell's tile, or less than 0 if there is none. */
  public int indexOf(int gid) {
    int number = Gid.number(gid);
    return number <= unbroken ? number - 1 : Arrays.binarySearch(numbers, number);
  }

  /** Returns whether a cell can hold a value: it is empty, or one of these tiles. */
  public boolean allows(int gid) {
    return Gid.number(gid) <= unbroken || indexOf(gid) >= 0;
  }

  /** Returns the tile of a cell's value, whatever its flags, or null. */
  public @Nullable Tile tile(int gid) {
    int index = indexOf(gid);
    return index < 0 ? null : tiles.get(index);
  }

  /** Returns the value for the tile that has an id in a named tileset. It searches every tile. */
  public int gid(String tileset, int id) {
    return first(
        tile -> tile.id() == id && tile.tileset().name().equals(tileset),
        "tile " + id + " in a tileset named \"" + tileset + "\"");
  }

  /** Returns the value for the first tile of a class. It searches every tile. */
  public int gid(String className) {
    return first(
        tile -> tile.className().equals(className), "tile of the class \"" + className + "\"");
  }

  private int first(Predicate<Tile> wanted, String description) {
    for (int i = 0; i < numbers.length; i++) {
      if (wanted.test(tiles.get(i))) {
        return numbers[i];
      }
    }
    throw new IllegalArgumentException(
        "This map has no " + description + ". Check it in Tiled's tileset editor.");
  }
}
