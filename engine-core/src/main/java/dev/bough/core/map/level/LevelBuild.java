package dev.bough.core.map.level;

import dev.bough.core.asset.AssetException;
import dev.bough.core.map.Cells;
import dev.bough.core.map.LayerLook;
import dev.bough.core.map.MapLayer;
import dev.bough.core.map.MapObject;
import dev.bough.core.map.TileMap;
import dev.bough.core.scene.Node;
import dev.bough.core.scene.Scene;
import dev.bough.core.scene.SceneComponent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.joml.Matrix3x2f;
import org.jspecify.annotations.Nullable;

/**
 * Brings a level's nodes in line with a map, for the first time or again. All that can fail comes
 * before anything is lost.
 */
final class LevelBuild {
  private final Level level;
  private final TileMap map;
  private final TileMap oldMap;
  private final Map<Integer, LevelLayer> oldLayers;
  private final Map<Integer, LevelObject> oldObjects;

  private final Map<Integer, LevelLayer> layers = new LinkedHashMap<>();
  private final Map<Integer, LevelObject> planned = new LinkedHashMap<>();
  private final Map<Integer, LevelObject> objects = new LinkedHashMap<>();
  private final Map<Integer, Node> layerNodes = new HashMap<>();
  private final List<Node> spawned = new ArrayList<>();
  private final List<LevelObject> fresh = new ArrayList<>();
  private final List<Runnable> undo = new ArrayList<>();

  /** Checks all that can be checked without touching the scene. */
  LevelBuild(Level level, TileMap map, Scene scene) {
    this.level = level;
    this.map = map;
    oldMap = level.map;
    oldLayers = level.layers;
    oldObjects = level.objects;
    plan(map.layers(), null);
    MapPreloader preloader = scene.findSystem(MapPreloader.class);
    if (preloader != null) {
      preloader.preload(map);
    }
  }

  void run() {
    try {
      level.map = map;
      layers.values().forEach(this::spawnLayer);
      level.layers = layers;
      level.objects = objects;
      fresh.forEach(this::applyPrefab);
    } catch (RuntimeException e) {
      spawned.forEach(Node::despawn);
      undo.forEach(Runnable::run);
      level.map = oldMap;
      level.layers = oldLayers;
      level.objects = oldObjects;
      throw e;
    }
    if (!oldLayers.isEmpty()) {
      retireOldVersion();
    }
  }

  private void plan(List<MapLayer> list, @Nullable LevelLayer group) {
    for (MapLayer source : list) {
      LevelLayer layer = new LevelLayer(level, map, source, group);
      layers.put(source.id(), layer);
      if (source.content() instanceof MapLayer.Group inner) {
        plan(inner.layers(), layer);
      }
      int index = 0;
      for (MapObject object : objectsOf(layer)) {
        planned.put(
            object.id(),
            new LevelObject(layer, index++, object, level.loader.prefabFor(object) != null));
      }
    }
  }

  private void spawnLayer(LevelLayer layer) {
    LevelLayer old = oldLayers.get(layer.source().id());
    Node node;
    if (old != null
        && old.isAttached()
        && old.source().content().getClass() == layer.source().content().getClass()) {
      node = old.node();
      undo.add(() -> node.add(old));
    } else {
      node = spawn(parentOf(layer), layer.name());
      pose(node, layer);
    }
    layerNodes.put(layer.source().id(), node);
    node.add(layer);
    if (layer.source().content() instanceof Cells) {
      Tiles tiles = node.find(Tiles.class);
      if (tiles == null) {
        node.add(new Tiles(layer));
      } else {
        undo.add(tiles.replace(layer));
      }
    }
    for (MapObject source : objectsOf(layer)) {
      spawnObject(Objects.requireNonNull(planned.get(source.id())), node);
    }
  }

  private void spawnObject(LevelObject object, Node parent) {
    MapObject source = object.source();
    LevelObject old = oldObjects.get(source.id());
    objects.put(source.id(), object);
    if (old == null || !isUnchanged(old, object) || !parent.equals(old.layer().lastNode())) {
      float scale = 1 / level.pixelsPerMetre();
      Matrix3x2f pose = source.pose(map.grid(), new Matrix3x2f());
      Node node = spawn(parent, source.name()).at(pose.m20 * scale, -pose.m21 * scale);
      node.transform().setRotation(0 - (float) Math.toRadians(source.degrees()));
      node.setVisible(source.visible()).add(object);
      fresh.add(object);
    } else if (old.isAttached()) {
      Node node = old.node().add(object);
      undo.add(() -> node.add(old));
    }
  }

  private void applyPrefab(LevelObject object) {
    Consumer<LevelObject> prefab = level.loader.prefabFor(object.source());
    if (prefab == null || !object.isAttached()) {
      return;
    }
    try {
      prefab.accept(object);
    } catch (AssetException e) {
      throw e;
    } catch (RuntimeException e) {
      throw new AssetException(
          map.file(),
          "the prefab for the class \""
              + object.className()
              + "\" failed on "
              + object.source()
              + ": "
              + e,
          e);
    }
  }

  private void retireOldVersion() {
    boolean reordered =
        !spawned.isEmpty() || !List.copyOf(layers.keySet()).equals(List.copyOf(oldLayers.keySet()));
    for (LevelLayer layer : layers.values()) {
      if (layer.isAttached()) {
        pose(layer.node(), layer);
        reordered |= !parentOf(layer).equals(layer.node().parent());
      }
    }
    if (reordered) {
      restoreOrder();
    }
    // What is kept has its new component by now, so an old one that is still attached is left over.
    Stream.concat(oldObjects.values().stream(), oldLayers.values().stream())
        .filter(SceneComponent::isAttached)
        .forEach(old -> old.node().despawn());
  }

  /** Nodes are drawn in the order in which they were last given a parent. */
  private void restoreOrder() {
    for (LevelLayer layer : layers.values()) {
      if (layer.isAttached()) {
        Node node = layer.node().setParent(parentOf(layer));
        List<Node> children = node.children();
        for (MapObject source : objectsOf(layer)) {
          Node object = level.findObject(source.id());
          if (object != null && node.equals(object.parent())) {
            object.setParent(node);
          }
        }
        children.stream()
            .filter(child -> !child.has(LevelObject.class))
            .forEach(child -> child.setParent(node));
      }
    }
    Node root = level.node();
    root.children().stream()
        .filter(child -> !child.has(LevelLayer.class))
        .forEach(child -> child.setParent(root));
    Node parent = root.parent();
    List<Node> siblings = parent == null ? root.scene().roots() : parent.children();
    siblings
        .subList(siblings.indexOf(root), siblings.size())
        .forEach(later -> later.setParent(parent));
  }

  private Node spawn(Node parent, String name) {
    Node node = parent.spawn(name);
    spawned.add(node);
    return node;
  }

  private Node parentOf(LevelLayer layer) {
    LevelLayer group = layer.group();
    return group == null
        ? level.node()
        : Objects.requireNonNull(layerNodes.get(group.source().id()));
  }

  private void pose(Node node, LevelLayer layer) {
    LayerLook look = layer.source().look();
    node.setName(layer.name()).setVisible(look.visible());
    node.at(look.offsetX() / level.pixelsPerMetre(), 0 - look.offsetY() / level.pixelsPerMetre());
  }

  private static List<MapObject> objectsOf(LevelLayer layer) {
    return layer.source().content() instanceof MapLayer.ObjectList list
        ? list.objects()
        : List.of();
  }

  private static boolean isUnchanged(LevelObject old, LevelObject now) {
    return essence(old).equals(essence(now));
  }

  private static List<Object> essence(LevelObject object) {
    MapObject source = object.source();
    return Arrays.asList(
        source.name(),
        source.className(),
        source.properties(),
        source.shape(),
        source.pose(object.layer().map().grid(), new Matrix3x2f()),
        source.visible(),
        source.flips(),
        String.valueOf(source.tile()),
        source.text(),
        object.solids());
  }
}
