package dev.bough.core.scene;

import com.artemis.Archetype;
import com.artemis.BaseSystem;
import com.artemis.Component;
import com.artemis.ComponentMapper;
import com.artemis.ComponentTypeFactory;
import com.artemis.Entity;
import com.artemis.EntityEdit;
import com.artemis.PooledComponent;
import com.artemis.World;
import com.artemis.WorldConfiguration;
import com.artemis.utils.Bag;
import com.artemis.utils.BitVector;
import com.artemis.utils.IntBag;
import dev.bough.core.internal.ArtemisAccess;
import dev.bough.core.internal.FreeIds;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a scene and its Artemis world equal. Every node is an Artemis entity from the moment that
 * code first asks for the world. A component class is stored in Artemis from the moment that
 * Artemis code first names it; until then it costs Artemis nothing and is free of Artemis's rules.
 */
final class ArtemisBridge {
  /** Artemis numbers combinations of components with a short, and never frees one. */
  private static final int MOST_COMPOSITIONS = 32_000;

  final ArtemisSystems systems;

  private final Scene scene;
  private final SceneWorld world;
  private final BitVector changed;
  private final BitVector editedByListeners = new BitVector();
  private final List<ComponentType> stored = new ArrayList<>();
  private long flushes;
  private boolean listenersEdited;

  /** Makes the world, with an entity for each id that is in use. */
  ArtemisBridge(Scene scene, FreeIds ids) {
    this.scene = scene;
    systems = new ArtemisSystems(scene);
    world = new SceneWorld(new WorldConfiguration().setInvocationStrategy(systems.strategy()));
    changed = ArtemisAccess.changedEntities(world);
    world.getComponentManager().getTypeFactory().register(new Backfill());
    for (int id = 0; id < ids.end(); id++) {
      world.createQuietly();
      if (ids.isFree(id)) {
        world.deleteQuietly(id);
      }
    }
    world.flush();
  }

  World world() {
    return world;
  }

  /** Returns a number that changes whenever a subscription may have. */
  long flushes() {
    return flushes;
  }

  int createEntity() {
    return world.createQuietly();
  }

  void checkAdd(Node node, ComponentType type, Component component) {
    if (type.mapper == null || type.mapper.get(node.id()) == component) {
      return;
    }
    if (component instanceof PooledComponent) {
      throw new IllegalArgumentException(
          "Cannot add "
              + Names.of(type.javaClass)
              + " to "
              + node
              + ": Artemis pools that type. Use scene.world().edit(node.id()).create(type).");
    }
    checkCompositions(node);
  }

  void added(Node node, ComponentType type, Component component) {
    node.unseen = false;
    if (type.mapper != null && !(holds(type.mapper, node) == component)) {
      world.editQuietly(node.id()).add(component);
    }
  }

  void removed(Node node, ComponentType type) {
    if (type.mapper != null) {
      type.mapper.remove(node.id());
    }
  }

  boolean hasNews() {
    return listenersEdited || !changed.isEmpty();
  }

  /** Remembers what an Artemis listener edited, which the flush under way is about to forget. */
  void listenerRan() {
    editedByListeners.or(changed);
    listenersEdited = true;
  }

  /** Applies to nodes what Artemis code did to their entities. */
  void adoptEdits() {
    editedByListeners.or(changed);
    for (int id = editedByListeners.nextSetBit(0);
        id >= 0;
        id = editedByListeners.nextSetBit(id + 1)) {
      Node node = scene.nodes.findAlive(id);
      for (int i = 0; node != null && i < stored.size(); i++) {
        adopt(node, stored.get(i));
      }
    }
    editedByListeners.clear();
    listenersEdited = false;
  }

  /** Deletes entities and updates Artemis's subscriptions. */
  void flush(IntBag despawned) {
    flushes++;
    adoptEdits(); // The scene's own listeners have run since the edits were adopted.
    for (int i = 0; i < despawned.size(); i++) {
      world.deleteQuietly(despawned.get(i));
    }
    world.flush();
  }

  private void adopt(Node node, ComponentType type) {
    ComponentMapper<?> mapper = type.mapper;
    Component theirs = mapper == null ? null : holds(mapper, node);
    if (exactPart(node, type) == theirs) {
      return;
    }
    type.mapper = null; // Artemis has made this edit already.
    try {
      if (theirs == null) {
        node.remove(type.javaClass);
      } else {
        node.add(theirs);
      }
    } catch (Throwable refusal) {
      scene.syncPoint.failures.add(SceneException.named("An Artemis edit", node, refusal));
    }
    type.mapper = mapper;
    // The edit is undone in Artemis if it was refused, or ignored during a restore.
    Component kept = exactPart(node, type);
    if (kept == null) {
      removed(node, type);
    } else {
      added(node, type, kept);
    }
  }

  private static @Nullable Component exactPart(Node node, ComponentType type) {
    int index = ComponentEdits.exactIndex(node, type.javaClass);
    return index < 0 ? null : node.part(index);
  }

  private void checkCompositions(Node node) {
    if (world.compositionId(node.id()) > MOST_COMPOSITIONS) {
      throw new IllegalStateException(
          "Cannot edit "
              + node
              + ": Artemis systems have seen over 32,000 combinations of components, which is"
              + " their limit. Keep flags that are often toggled in fields.");
    }
  }

  private static @Nullable Component holds(ComponentMapper<?> mapper, Node node) {
    return mapper.has(node.id()) ? mapper.get(node.id()) : null;
  }

  /** Stores the existing components of a class when Artemis first meets it. */
  private final class Backfill implements ComponentTypeFactory.ComponentTypeListener {
    @Override
    public void initialize(Bag<com.artemis.ComponentType> registered) {}

    @Override
    public void onCreated(com.artemis.ComponentType created) {
      ComponentType type = scene.types.of(created.getType());
      type.mapper = world.getMapper(type.javaClass);
      stored.add(type);
      for (Node node :
          scene.nodes.inOrder(n -> ComponentEdits.exactIndex(n, type.javaClass) >= 0)) {
        added(node, type, node.get(type.javaClass));
      }
    }
  }

  /** A world in which creating and deleting entities spawns and despawns nodes. */
  private final class SceneWorld extends World {
    SceneWorld(WorldConfiguration configuration) {
      super(configuration);
    }

    int createQuietly() {
      return super.create();
    }

    void deleteQuietly(int id) {
      super.delete(id);
    }

    EntityEdit editQuietly(int id) {
      return super.edit(id);
    }

    void flush() {
      super.process();
    }

    @Override
    public int create() {
      return scene.spawn().id();
    }

    @Override
    public int create(Archetype archetype) {
      return scene.nodes.adopt(super.create(archetype), null, "", false, false).id();
    }

    @Override
    public Entity createEntity() {
      return getEntity(create());
    }

    @Override
    public Entity createEntity(Archetype archetype) {
      return getEntity(create(archetype));
    }

    @Override
    public void delete(int id) {
      Node node = scene.nodes.findAlive(id);
      if (node != null) {
        node.despawn();
      }
    }

    @Override
    public EntityEdit edit(int id) {
      EntityEdit edit = super.edit(id);
      changed.unsafeSet(id); // Artemis itself does not note that a component was replaced.
      return edit;
    }

    @Override
    public void process() {
      scene.tick(getDelta() > 0 ? getDelta() : Scene.DEFAULT_TICK, scene.input());
    }

    @Override
    @SuppressWarnings("NullAway") // Null for a missing system, as in Artemis.
    public <T extends BaseSystem> T getSystem(Class<T> type) {
      T system = systems.find(type);
      return system != null ? system : super.getSystem(type);
    }
  }
}
