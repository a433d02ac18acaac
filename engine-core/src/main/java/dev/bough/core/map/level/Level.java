package dev.bough.core.map.level;

import dev.bough.core.map.Area;
import dev.bough.core.map.TileMap;
import dev.bough.core.scene.Node;
import dev.bough.core.scene.Scene;
import dev.bough.core.scene.SceneComponent;
import dev.bough.core.state.StateHash;
import dev.bough.core.state.StateReader;
import dev.bough.core.state.StateWriter;
import dev.bough.core.state.Stateful;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A map in a scene. Its node lies at Tiled's origin, the top left of the map, so the pixel (x, y)
 * is at (x, -y) / {@link #pixelsPerMetre} from it. Below it is a node for each {@link LevelLayer},
 * and below those one for each {@link LevelObject}. Despawn the node to unload the level.
 */
public final class Level extends SceneComponent implements Stateful {
  final LevelLoader loader;
  TileMap map;
  Map<Integer, LevelLayer> layers = Map.of();
  Map<Integer, LevelObject> objects = Map.of();

  private final float pixelsPerMetre;
  private transient boolean parallax = true;

  Level(LevelLoader loader, TileMap map, float pixelsPerMetre) {
    this.loader = loader;
    this.map = map;
    this.pixelsPerMetre = pixelsPerMetre;
  }

  /**
   * Loads a map with cells of one metre and no prefabs. See {@link LevelLoader#load(Scene,
   * String)}.
   */
  public static Level load(Scene scene, String path) {
    return loader().load(scene, path);
  }

  /** Returns a loader with cells of one metre and no prefabs, to build on. */
  public static LevelLoader loader() {
    return LevelLoader.DEFAULT;
  }

  /** Returns the map as it was read. */
  public TileMap map() {
    return map;
  }

  /** Returns how many of the map's pixels make a metre. */
  public float pixelsPerMetre() {
    return pixelsPerMetre;
  }

  /** Returns the rectangle around the map's cells, in metres from this level's node, with y up. */
  public Area bounds() {
    return toMetres(map.grid().bounds(map.range()));
  }

  /** Changes a rectangle of the map's pixels to metres from this level's node, with y up. */
  public Area toMetres(Area pixels) {
    return new Area(
        pixels.minX() / pixelsPerMetre,
        0 - pixels.maxY() / pixelsPerMetre,
        pixels.maxX() / pixelsPerMetre,
        0 - pixels.minY() / pixelsPerMetre);
  }

  /** Returns the layers that are not despawned, back to front, in a new list. */
  public List<LevelLayer> layers() {
    return layers.values().stream().filter(LevelLayer::isAttached).toList();
  }

  /** Returns the first layer of a name, in any group, which must be there. */
  public LevelLayer layer(String name) {
    return named(layers(), LevelLayer::name, name, "layer");
  }

  /** Returns the cells of the first tile layer of a name, in any group, which must be there. */
  public Tiles tiles(String name) {
    List<LevelLayer> all =
        layers().stream().filter(layer -> layer.node().has(Tiles.class)).toList();
    return named(all, LevelLayer::name, name, "tile layer").node().get(Tiles.class);
  }

  /** Returns the objects that are not despawned, back to front, in a new list. */
  public List<LevelObject> objects() {
    return objects.values().stream().filter(LevelObject::isAttached).toList();
  }

  /** Returns the node of the first object of a name, which must be there. */
  public Node object(String name) {
    return named(objects(), LevelObject::name, name, "object").node();
  }

  /**
   * Returns the node of the object that has an id in Tiled, or null if there is none or it is
   * despawned.
   */
  public @Nullable Node findObject(int id) {
    LevelObject object = objects.get(id);
    return object != null && object.isAttached() ? object.node() : null;
  }

  /** Sets whether layers are drawn with their parallax, as they are at first. */
  public void setParallax(boolean on) {
    parallax = on;
  }

  /** Returns whether layers are drawn with their parallax. */
  public boolean hasParallax() {
    return parallax;
  }

  /** Reads the map's file again and {@linkplain #swap swaps} it in. A bad file changes nothing. */
  public void reload() {
    swap(loader.read(map.file()));
  }

  /**
   * Changes to another version of the map while the game goes on. Layers keep their nodes and their
   * {@link Tiles}, whose cells become those of the new map. An object that is the same in both
   * versions is left alone, wherever it has gone and even if it was despawned. One that differs is
   * made anew. If a prefab throws, the level stays as it was.
   */
  public void swap(TileMap newMap) {
    if (!isAttached()) {
      throw new IllegalStateException(
          "Cannot swap the map of " + this + ": it was despawned. Load a new level.");
    }
    new LevelBuild(this, newMap, node().scene()).run();
  }

  @Override
  public void writeState(StateWriter out) {
    out.putFields(this);
    if (!(out instanceof StateHash)) {
      out.putBoolean(parallax);
    }
  }

  @Override
  public void readState(StateReader in) {
    in.getFields(this);
    parallax = in.getBoolean();
  }

  @Override
  protected void attached(Node node) {
    node.transform();
  }

  private <T> T named(List<T> all, Function<T, String> nameOf, String name, String kind) {
    for (T one : all) {
      if (nameOf.apply(one).equals(name)) {
        return one;
      }
    }
    List<String> names =
        all.stream().map(nameOf).filter(other -> !other.isEmpty()).distinct().limit(20).toList();
    throw new IllegalArgumentException(
        map + " has no " + kind + " named \"" + name + "\". Use one of " + names + ".");
  }
}
