package dev.bough.core.map.tiled;

import dev.bough.core.asset.AssetFile;
import dev.bough.core.map.Alignment;
import dev.bough.core.map.Gid;
import dev.bough.core.map.Grid;
import dev.bough.core.map.MapImage;
import dev.bough.core.map.MapObject;
import dev.bough.core.map.Palette;
import dev.bough.core.map.Properties;
import dev.bough.core.map.Tile;
import dev.bough.core.map.Tileset;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;

/** Reads tilesets, each file once. */
final class TilesetReader {
  private static final int SIDE = Tiled.MAX_IMAGE_SIDE;
  private static final int MAX_NUMBER = Gid.number(-1);
  private static final int TILE_BYTES = 160;
  private static final List<String> ALIGNMENTS =
      List.of(
          "topleft",
          "top",
          "topright",
          "left",
          "center",
          "right",
          "bottomleft",
          "bottom",
          "bottomright");

  private final Reading reading;
  private final PropertyReader properties;
  private final ImageReader images;
  private final Function<Element, MapObject> shapes;
  private final Map<AssetFile, List<Tile>> byFile = new HashMap<>();
  private final Set<AssetFile> unfinished = new HashSet<>();

  TilesetReader(
      Reading reading,
      PropertyReader properties,
      ImageReader images,
      Function<Element, MapObject> shapes) {
    this.reading = reading;
    this.properties = properties;
    this.images = images;
    this.shapes = shapes;
  }

  /** Numbers the tiles of a map's or a template's tilesets. */
  Palette palette(Element owner) {
    NavigableMap<Integer, Tile> byNumber = new TreeMap<>();
    List<Element> sets = new ArrayList<>(owner.children("tileset"));
    sets.sort(Comparator.comparingInt(TilesetReader::firstNumber));
    for (Element set : sets) {
      int first = firstNumber(set);
      // A picture that has grown since the map was saved does not take over the next set's numbers.
      byNumber.tailMap(first, true).clear();
      for (Tile tile : set.has("source") ? external(set) : read(set)) {
        reading.spend(TILE_BYTES / 2, set.place);
        byNumber.put(first + tile.id(), tile);
      }
    }
    return new Palette(byNumber);
  }

  private static int firstNumber(Element set) {
    return set.integer("firstgid", 1, MAX_NUMBER, 1);
  }

  private List<Tile> external(Element reference) {
    AssetFile file = reference.file("source");
    List<Tile> tiles = byFile.get(file);
    if (tiles == null) {
      if (!unfinished.add(file)) {
        throw reference.error(
            "tileset \""
                + file
                + "\" needs itself, through this template. Detach the template in Tiled.");
      }
      tiles = read(reading.parse(file, "tileset", reference.place));
      byFile.put(file, tiles);
    }
    return tiles;
  }

  private List<Tile> read(Element set) {
    Tileset tileset = describe(set);
    Map<Integer, Element> details = details(set);
    Map<Integer, MapImage.Region> pictures = new TreeMap<>();
    MapImage sheet = images.of(set);
    if (sheet != null) {
      cut(set, sheet, pictures);
    }
    details.forEach(
        (id, tile) -> {
          MapImage own = images.of(tile);
          if (own != null) {
            pictures.put(id, region(tile, own));
          } else if (!pictures.containsKey(id)) {
            pictures.put(id, blank(set));
          }
        });
    List<Tile> tiles = new ArrayList<>();
    pictures.forEach(
        (id, picture) -> {
          Element tile = details.get(id);
          tiles.add(
              tile == null
                  ? new Tile(tileset, id, "", Properties.NONE, picture, List.of(), List.of())
                  : new Tile(
                      tileset,
                      id,
                      tile.className(""),
                      properties.withClass(tile),
                      picture,
                      frames(tile, pictures),
                      nested(tile, "objectgroup", "object").map(shapes).toList()));
        });
    return tiles;
  }

  private Tileset describe(Element set) {
    Element offset = set.child("tileoffset");
    Element grid = set.child("grid");
    int alignment = ALIGNMENTS.indexOf(set.string("objectalignment", ""));
    int row = alignment / 3;
    return new Tileset(
        set.string("name", ""),
        set.className(""),
        properties.withClass(set),
        offset == null ? 0 : offset.integer("x", -SIDE, SIDE, 0),
        offset == null ? 0 : offset.integer("y", -SIDE, SIDE, 0),
        set.choice("tilerendersize", "tile", "grid").equals("grid"),
        !set.choice("fillmode", "stretch", "preserve-aspect-fit").equals("stretch"),
        alignment < 0 ? null : new Alignment(alignment % 3 / 2f, row / 2f),
        grid != null && grid.string("orientation", "").equals("isometric")
            ? Grid.isometric(grid.integer("width", 1, SIDE), grid.integer("height", 1, SIDE), 1)
            : Grid.orthogonal(1, 1));
  }

  /** Returns the tile elements by id. Old JSON describes one tile in several. */
  private static Map<Integer, Element> details(Element set) {
    Map<Integer, Element> details = new TreeMap<>();
    for (Element tile : set.children("tile")) {
      details.merge(
          tile.integer("id", 0, MAX_NUMBER),
          tile,
          (first, second) -> {
            first.children.addAll(second.children);
            return first.set("class", second.className(first.className("")));
          });
    }
    return details;
  }

  private void cut(Element set, MapImage sheet, Map<Integer, MapImage.Region> pictures) {
    int width = set.integer("tilewidth", 1, SIDE);
    int height = set.integer("tileheight", 1, SIDE);
    int margin = set.integer("margin", 0, SIDE, 0);
    int spacing = set.integer("spacing", 0, SIDE, 0);
    int columns = Math.max(0, (sheet.width() - margin + spacing) / (width + spacing));
    int rows = Math.max(0, (sheet.height() - margin + spacing) / (height + spacing));
    reading.spend((long) TILE_BYTES * columns * rows, set.place);
    for (int id = 0; id < columns * rows; id++) {
      pictures.put(
          id,
          new MapImage.Region(
              sheet,
              margin + id % columns * (width + spacing),
              margin + id / columns * (height + spacing),
              width,
              height));
    }
  }

  private static MapImage.Region blank(Element set) {
    return MapImage.blank(
            set.place.file(),
            Math.max(1, set.integer("tilewidth", 0, SIDE, 1)),
            Math.max(1, set.integer("tileheight", 0, SIDE, 1)))
        .whole();
  }

  private static MapImage.Region region(Element tile, MapImage image) {
    int x = tile.integer("x", 0, image.width() - 1, 0);
    int y = tile.integer("y", 0, image.height() - 1, 0);
    int width = tile.integer("width", 0, SIDE, 0);
    int height = tile.integer("height", 0, SIDE, 0);
    return new MapImage.Region(
        image,
        x,
        y,
        Math.min(width == 0 ? SIDE : width, image.width() - x),
        Math.min(height == 0 ? SIDE : height, image.height() - y));
  }

  private static List<Tile.Frame> frames(Element tile, Map<Integer, MapImage.Region> pictures) {
    return nested(tile, "animation", "frame")
        .map(
            frame -> {
              int id = frame.integer("tileid", 0, MAX_NUMBER);
              MapImage.Region picture = pictures.get(id);
              if (picture == null) {
                throw frame.error(
                    "an animation shows the tile "
                        + id
                        + ", which its tileset does not have. Remove that frame in Tiled.");
              }
              return new Tile.Frame(picture, frame.integer("duration", 0, Integer.MAX_VALUE, 0));
            })
        .toList();
  }

  private static Stream<Element> nested(Element tile, String outer, String inner) {
    return tile.children(outer).stream().flatMap(part -> part.children(inner).stream());
  }
}
