package dev.bough.physics;

import dev.bough.core.map.Surface;
import dev.bough.core.map.level.LevelLayer;
import dev.bough.core.map.level.LevelObject;
import dev.bough.core.scene.Node;
import dev.bough.core.scene.Scene;
import dev.bough.core.scene.Subscription;
import dev.bough.physics.map.Outline;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Gives the layers and objects of a scene's levels their fixed bodies, and keeps them up to date.
 */
final class LevelBodies {
  private final Links links;
  private final Map<Node, LayerBody> layers = new HashMap<>();
  private final List<LayerBody> stale = new ArrayList<>();

  LevelBodies(Links links) {
    this.links = links;
  }

  Subscription watch(Scene scene) {
    List<Subscription> all =
        List.of(
            scene.onAdded(
                LevelLayer.class,
                (node, layer) ->
                    layers.computeIfAbsent(node, key -> new LayerBody(node, stale)).rebuild(layer)),
            scene.onRemoved(
                LevelLayer.class,
                (node, layer) -> {
                  if (!node.isAlive()) {
                    layers.remove(node);
                  }
                }),
            scene.onAdded(LevelObject.class, LevelBodies::giveOwnBody),
            scene.onRemoved(LevelObject.class, (node, object) -> objectRemoved(object)));
    return () -> {
      all.forEach(Subscription::cancel);
      layers.values().forEach(LayerBody::close);
      layers.clear();
      stale.clear();
    };
  }

  /** Passes on the tiles and objects that changed since the last call. */
  void catchUp() {
    while (!stale.isEmpty()) {
      Body body = stale.remove(stale.size() - 1).refresh();
      if (body != null && body.isAttached()) {
        links.update(body);
      }
    }
  }

  /** What game code builds on, and what tells it of visitors, is a body apart from its layer's. */
  static boolean standsAlone(LevelObject object) {
    return object.hasPrefab()
        || object.solids().stream()
            .anyMatch(solid -> solid.surface().kind() == Surface.Kind.SENSOR);
  }

  static Collider colliderOf(Outline outline) {
    Surface surface = outline.surface();
    return shapeOf(outline)
        .named(surface.name())
        .friction(surface.friction())
        .bounce(surface.bounce())
        .sensor(surface.kind() == Surface.Kind.SENSOR)
        .oneWay(surface.kind() == Surface.Kind.ONE_WAY);
  }

  private void objectRemoved(LevelObject object) {
    LayerBody layer = layers.get(object.layer().node());
    if (layer != null && !standsAlone(object) && !object.solids().isEmpty()) {
      layer.markStale();
    }
  }

  private static void giveOwnBody(Node node, LevelObject object) {
    if (node.has(Body.class) || !standsAlone(object)) {
      return;
    }
    List<Outline> outlines =
        object.solids().stream()
            .map(solid -> Outline.of(solid, 0, 0, object.level().pixelsPerMetre()))
            .filter(Objects::nonNull)
            .toList();
    if (!outlines.isEmpty()) {
      Body body = Body.fixed();
      outlines.forEach(outline -> body.add(colliderOf(outline)));
      node.add(body);
    }
  }

  private static Collider shapeOf(Outline outline) {
    float[] xy = outline.points();
    return switch (outline.form()) {
      case CHAIN ->
          new Collider(Geometry.chainPart(xy, outline.leadsIn(), outline.leadsOut(), "a level"));
      case LOOP -> Collider.loop(xy);
      case FILLED -> {
        try {
          yield Collider.polygon(xy);
        } catch (IllegalArgumentException e) {
          yield Collider.loop(xy); // Tiled allows polygons that cross themselves.
        }
      }
    };
  }
}
