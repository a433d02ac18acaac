package dev.bough.core.scene;

import com.artemis.BaseSystem;
import dev.bough.core.internal.Failures;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The systems and the seed of a new scene. Systems run in the order in which they are named. */
public final class SceneBuilder {
  private final List<SceneSystem> fixed = new ArrayList<>();
  private final List<SceneSystem> frame = new ArrayList<>();
  private final Map<String, Object> injectables = new HashMap<>();
  private long seed;

  SceneBuilder() {}

  /** Adds systems that run once a tick. The simulation belongs here. */
  public SceneBuilder fixed(SceneSystem... systems) {
    fixed.addAll(List.of(systems));
    return this;
  }

  /** Adds plain Artemis systems that run once a tick. */
  public SceneBuilder fixed(BaseSystem... systems) {
    return fixed(wrapped(systems));
  }

  /** Adds systems that run once a frame. Drawing belongs here. */
  public SceneBuilder frame(SceneSystem... systems) {
    frame.addAll(List.of(systems));
    return this;
  }

  /** Adds plain Artemis systems that run once a frame. */
  public SceneBuilder frame(BaseSystem... systems) {
    return frame(wrapped(systems));
  }

  /** Sets the seed of {@link Scene#random()}. It is 0 by default, so that runs repeat. */
  public SceneBuilder seed(long seed) {
    this.seed = seed;
    return this;
  }

  /** Offers an object to the {@code @Wire} fields of Artemis systems, by its class. */
  public SceneBuilder wire(Object value) {
    return wire(value.getClass().getName(), value);
  }

  /** Offers an object to the {@code @Wire(name = ...)} fields of Artemis systems. */
  public SceneBuilder wire(String name, Object value) {
    injectables.put(name, value);
    return this;
  }

  /** Makes the scene and attaches its systems. A system can be in one scene only. */
  public Scene build() {
    Scene scene = new Scene(seed);
    scene.entities.injectables.putAll(injectables);
    for (int i = 0; i < fixed.size(); i++) {
      scene.fixedSystems().enlist(i, fixed.get(i));
    }
    for (int i = 0; i < frame.size(); i++) {
      scene.frameSystems().enlist(i, frame.get(i));
    }
    List<SceneSystem> waiting = new ArrayList<>(fixed);
    waiting.addAll(frame);
    try {
      for (; !waiting.isEmpty(); waiting.remove(0)) {
        attach(waiting.get(0));
      }
      scene.entities.wireSystems();
    } catch (RuntimeException | Error e) {
      // The caller never gets the scene, so the systems that were attached let go of what they
      // hold.
      waiting.forEach(SceneSystem::leave);
      new Failures().run(scene::close);
      throw e;
    }
    return scene;
  }

  private static void attach(SceneSystem system) {
    try {
      system.attach();
    } catch (RuntimeException e) {
      throw SceneException.wrap(system, null, e);
    }
  }

  private static SceneSystem[] wrapped(BaseSystem[] systems) {
    return Arrays.stream(systems).map(ArtemisSystem::new).toArray(SceneSystem[]::new);
  }
}
