package dev.bough.core.map.level;

import dev.bough.core.map.MapLayer;
import dev.bough.core.map.MapObject;
import dev.bough.core.map.Properties;
import dev.bough.core.map.Shape;
import dev.bough.core.map.TileMap;
import dev.bough.core.scene.Node;
import dev.bough.core.scene.SceneComponent;
import dev.bough.core.state.StateReader;
import dev.bough.core.state.StateWriter;
import dev.bough.core.state.Stateful;
import java.util.List;
import org.joml.Matrix3x2f;
import org.jspecify.annotations.Nullable;

/**
 * Marks the node of one object of a {@link Level}. The node has the object's name, turn and
 * visibility. It lies at the object's middle, so that centred sprites and colliders fit it, or for
 * a polygon or a polyline at its position.
 */
public final class LevelObject extends SceneComponent implements Stateful {
  private transient LevelLayer layer;
  private transient MapObject source;
  private transient boolean hasPrefab;

  /** Its place among its layer's objects, which spares loading a search. */
  private transient int index;

  LevelObject(LevelLayer layer, int index, MapObject source, boolean hasPrefab) {
    this.index = index;
    this.layer = layer;
    this.source = source;
    this.hasPrefab = hasPrefab;
    // A wrong property is reported now, not when a physics system first asks.
    layer.collisions.ofObject(source, hasPrefab);
  }

  /** Returns the level that this object is part of. */
  public Level level() {
    return layer.level();
  }

  /** Returns the layer that this object was put on. */
  public LevelLayer layer() {
    return layer;
  }

  /** Returns the object as it was read, in pixels. */
  public MapObject source() {
    return source;
  }

  /** Returns the name, which may be empty. */
  public String name() {
    return source.name();
  }

  /** Returns its class in Tiled, or else that of its template or its tile, or an empty string. */
  public String className() {
    return source.className();
  }

  /** Returns the custom properties, with those of its template, its tile and its class. */
  public Properties properties() {
    return source.properties();
  }

  /** Returns whether the level's loader has a prefab for its class. */
  public boolean hasPrefab() {
    return hasPrefab;
  }

  /** Returns the width in metres, which is 0 for a point, a polygon and a polyline. */
  public float width() {
    return source.shape().width() / level().pixelsPerMetre();
  }

  /** Returns the height in metres, which is 0 for a point, a polygon and a polyline. */
  public float height() {
    return source.shape().height() / level().pixelsPerMetre();
  }

  /**
   * Returns the points around or along its shape, in metres in its node's space, as new pairs of x
   * and y.
   */
  public float[] points() {
    float scale = 1 / level().pixelsPerMetre();
    return Shape.transform(
        source.outline(layer.map().grid()), new Matrix3x2f(scale, 0, 0, -scale, 0, 0));
  }

  /**
   * Returns the node that an object property refers to, or null if it is not set or that node is
   * gone.
   */
  public @Nullable Node reference(String property) {
    return level().findObject(properties().objectId(property));
  }

  /** Returns the outlines with which it collides, in pixels from its node, in a new list. */
  public List<Solid> solids() {
    return layer.collisions.ofObject(source, hasPrefab);
  }

  /**
   * As {@link #solids}, but in pixels from its layer's node, at the place that the map gives it.
   */
  public List<Solid> solidsInLayer() {
    Matrix3x2f pose = source.pose(layer.map().grid(), new Matrix3x2f());
    return solids().stream().map(solid -> solid.moved(pose)).toList();
  }

  @Override
  public void writeState(StateWriter out) {
    out.putObject(layer);
    layer.writePlace(out);
    out.putInt(index);
    out.putInt(source.id());
    out.putBoolean(hasPrefab);
  }

  @Override
  public void readState(StateReader in) {
    layer = in.getObject(LevelLayer.class);
    TileMap map = in.getObject(TileMap.class);
    int layerId = in.getInt();
    index = in.getInt();
    int id = in.getInt();
    hasPrefab = in.getBoolean();
    if (source == null) {
      List<MapObject> all = MapSaves.contentOf(map, layerId, MapLayer.ObjectList.class).objects();
      source =
          index < all.size() && all.get(index).id() == id
              ? all.get(index)
              : all.stream()
                  .filter(object -> object.id() == id)
                  .findFirst()
                  .orElseThrow(() -> MapSaves.gone(map, "object " + id + " in layer " + layerId));
    }
  }
}
