package dev.bough.core.map.level;

import dev.bough.core.map.Cells;
import dev.bough.core.map.LayerLook;
import dev.bough.core.map.MapLayer;
import dev.bough.core.map.Properties;
import dev.bough.core.map.TileMap;
import dev.bough.core.scene.Node;
import dev.bough.core.scene.SceneComponent;
import dev.bough.core.state.StateReader;
import dev.bough.core.state.StateWriter;
import dev.bough.core.state.Stateful;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Marks the node of one layer of a {@link Level}. The node has the layer's name, offset and
 * visibility, and for a tile layer its {@link Tiles}. Hiding it leaves its colliders in place.
 */
public final class LevelLayer extends SceneComponent implements Stateful {
  transient Collisions collisions;
  transient boolean hasSolidTiles;

  private transient Level level;
  private transient TileMap map;
  private transient MapLayer source;
  private transient @Nullable LevelLayer group;
  private transient LayerLook look;
  private transient Properties properties;
  private transient int drawLayer;

  LevelLayer(Level level, TileMap map, MapLayer source, @Nullable LevelLayer group) {
    this.level = level;
    this.map = map;
    this.source = source;
    this.group = group;
    look = group == null ? source.look() : source.look().within(group.look);
    properties = group == null ? source.properties() : source.properties().over(group.properties);
    drawLayer = properties.integer("drawLayer", map.properties().integer("drawLayer", 0));
    collisions =
        new Collisions(
            source, properties, look, map.grid(), group == null ? null : group.collisions);
    hasSolidTiles = source.content() instanceof Cells && collisions.checkTiles(map.palette());
  }

  /** Returns the level that this layer is part of. */
  public Level level() {
    return level;
  }

  /** Returns the version of the level's map that this layer is from. */
  public TileMap map() {
    return map;
  }

  /** Returns the layer as it was read. */
  public MapLayer source() {
    return source;
  }

  /** Returns the layer's name. */
  public String name() {
    return source.name();
  }

  /** Returns the group that holds this layer, or null. */
  public @Nullable LevelLayer group() {
    return group;
  }

  /** Returns the look, combined with those of the groups around it. */
  public LayerLook look() {
    return look;
  }

  /** Returns the custom properties, with those of the groups around it. */
  public Properties properties() {
    return properties;
  }

  /**
   * Returns the renderer's layer for it: its, its group's or its map's property {@code drawLayer},
   * or 0.
   */
  public int drawLayer() {
    return drawLayer;
  }

  @Override
  public void writeState(StateWriter out) {
    out.putObject(level);
    out.putObject(group);
    writePlace(out);
  }

  @Override
  public void readState(StateReader in) {
    level = in.getObject(Level.class);
    group = in.findObject(LevelLayer.class);
    TileMap savedMap = in.getObject(TileMap.class);
    int id = in.getInt();
    if (source == null) {
      // The group may not have been read yet, so what it hands down is worked out from the map.
      LevelLayer twin = find(savedMap, savedMap.layers(), null, id);
      if (twin == null) {
        throw MapSaves.gone(savedMap, "layer " + id);
      }
      map = savedMap;
      source = twin.source;
      look = twin.look;
      properties = twin.properties;
      drawLayer = twin.drawLayer;
      collisions = twin.collisions;
      hasSolidTiles = twin.hasSolidTiles;
    }
  }

  /** Returns {@link #node}, or null for a layer that was already despawned in a loaded save. */
  public @Nullable Node lastNode() {
    return wasEverAttached() ? node() : null;
  }

  /** Writes the map and this layer's id in it. */
  void writePlace(StateWriter out) {
    out.putObject(map);
    out.putInt(source.id());
  }

  private @Nullable LevelLayer find(
      TileMap in, List<MapLayer> layers, @Nullable LevelLayer outer, int id) {
    for (MapLayer layer : layers) {
      if (layer.id() == id) {
        return new LevelLayer(level, in, layer, outer);
      }
      if (layer.content() instanceof MapLayer.Group inner) {
        LevelLayer found = find(in, inner.layers(), new LevelLayer(level, in, layer, outer), id);
        if (found != null) {
          return found;
        }
      }
    }
    return null;
  }
}
