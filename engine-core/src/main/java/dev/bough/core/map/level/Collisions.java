package dev.bough.core.map.level;

import dev.bough.core.map.Grid;
import dev.bough.core.map.LayerLook;
import dev.bough.core.map.MapLayer;
import dev.bough.core.map.MapObject;
import dev.bough.core.map.Palette;
import dev.bough.core.map.Properties;
import dev.bough.core.map.Shape;
import dev.bough.core.map.Surface;
import dev.bough.core.map.Tile;
import dev.bough.core.map.Tileset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.joml.Matrix3x2f;
import org.jspecify.annotations.Nullable;

/** The rules by which the tiles and objects of one layer collide. */
final class Collisions {
  private static final Set<String> SOLID_NAMES =
      Set.of("collision", "collisions", "collider", "colliders", "solid", "solids");

  /**
   * Shapes are drawn by hand, so a point this many pixels from its tile's edge is meant to be on
   * it.
   */
  private static final float SLOPPINESS = 0.5f;

  private final Properties properties;
  private final Grid grid;
  private final boolean solid;
  private final boolean off;

  Collisions(
      MapLayer layer,
      Properties properties,
      LayerLook look,
      Grid grid,
      @Nullable Collisions group) {
    this.properties = properties;
    this.grid = grid;
    solid =
        isSolidName(layer.name())
            || isSolidName(layer.className())
            || (group != null && group.solid);
    // A layer with parallax is not where it is seen, so it collides only if it says so.
    off = Surface.of(properties, solid || !look.hasParallax(), "").kind() == Surface.Kind.NONE;
  }

  /**
   * Reports a wrong property now, not when its tile is met, and returns whether any tile collides.
   */
  boolean checkTiles(Palette palette) {
    boolean any = false;
    Set<Tileset> plainTileSeen = Collections.newSetFromMap(new IdentityHashMap<>());
    for (Tile tile : palette.tiles()) {
      if (!tile.properties().isEmpty()
          || !tile.shapes().isEmpty()
          || plainTileSeen.add(tile.tileset())) {
        any |= !ofCell(tile, 0).isEmpty();
      }
    }
    return any;
  }

  /** Returns how a tile collides where it has no shapes, and so fills its cell. */
  private Surface surfaceOf(Tile tile) {
    return Surface.of(off ? Properties.NONE : propertiesOf(tile), !off && solid, tile.className());
  }

  /** Returns a cell's outlines, in pixels from its anchor. */
  List<Solid> ofCell(Tile tile, int gid) {
    if (tile.shapes().isEmpty()) {
      return solid(grid.cellOutline(), Shape.Kind.POLYGON, surfaceOf(tile));
    }
    return off
        ? List.of()
        : shapesOf(
            tile,
            propertiesOf(tile),
            tile.className(),
            tile.placeInCell(gid, grid, new Matrix3x2f()));
  }

  /**
   * Returns an object's outlines, in pixels from its pose. One with a prefab takes nothing from its
   * layer.
   */
  List<Solid> ofObject(MapObject object, boolean hasPrefab) {
    Tile tile = object.tile();
    Properties own =
        tile == null ? object.properties() : object.properties().over(tile.tileset().properties());
    boolean asks = Surface.of(own, isSolidName(object.className()), "").kind() != Surface.Kind.NONE;
    if ((hasPrefab && !asks) || off || object.shape().kind() == Shape.Kind.POINT) {
      return List.of();
    }
    Properties all = own.over(properties);
    if (tile != null && !tile.shapes().isEmpty()) {
      return shapesOf(tile, all, object.className(), object.placeTile(grid, new Matrix3x2f()));
    }
    Surface surface = Surface.of(all, asks || (solid && object.text() == null), object.className());
    return surface.kind() == Surface.Kind.NONE
        ? List.of()
        : solid(object.outline(grid), object.shape().kind(), surface);
  }

  private Properties propertiesOf(Tile tile) {
    return tile.properties().over(tile.tileset().properties()).over(properties);
  }

  private static List<Solid> shapesOf(
      Tile tile, Properties inherited, String name, Matrix3x2f placement) {
    List<Solid> solids = new ArrayList<>();
    for (MapObject shape : tile.shapes()) {
      Surface surface =
          Surface.of(
              shape.properties().over(inherited),
              true,
              shape.className().isEmpty() ? name : shape.className());
      float[] xy = tile.outlineOf(shape);
      Shape.Kind kind = shape.shape().kind();
      for (int i = 0;
          i < xy.length && kind != Shape.Kind.ELLIPSE && kind != Shape.Kind.CAPSULE;
          i++) {
        float side = i % 2 == 0 ? tile.picture().width() : tile.picture().height();
        xy[i] =
            Math.abs(xy[i]) < SLOPPINESS ? 0 : Math.abs(xy[i] - side) < SLOPPINESS ? side : xy[i];
      }
      solids.addAll(solid(Shape.transform(xy, placement), kind, surface));
    }
    return List.copyOf(solids);
  }

  private static List<Solid> solid(float[] xy, Shape.Kind kind, Surface surface) {
    return surface.kind() == Surface.Kind.NONE || xy.length < 4
        ? List.of()
        : List.of(new Solid(xy, kind, surface));
  }

  private static boolean isSolidName(String name) {
    return SOLID_NAMES.contains(name.toLowerCase(Locale.ROOT));
  }
}
