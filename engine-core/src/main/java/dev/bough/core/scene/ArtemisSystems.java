package dev.bough.core.scene;

import com.artemis.Aspect;
import com.artemis.BaseEntitySystem;
import com.artemis.BaseSystem;
import com.artemis.EntitySubscription;
import com.artemis.EntitySubscription.SubscriptionListener;
import com.artemis.Manager;
import com.artemis.SystemInvocationStrategy;
import com.artemis.World;
import com.artemis.utils.Bag;
import com.artemis.utils.IntBag;
import com.artemis.utils.reflect.ReflectionUtil;
import dev.bough.core.internal.ArtemisAccess;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** Puts Artemis systems into a world that is already built, which Artemis cannot do itself. */
final class ArtemisSystems {
  final EntityOrder order;
  private final Scene scene;
  private final List<ArtemisSystem> added = new ArrayList<>();
  private final List<ArtemisSystem> unwired = new ArrayList<>();

  ArtemisSystems(Scene scene) {
    this.scene = scene;
    order = new EntityOrder(scene.nodes);
  }

  /** Returns a strategy that only flushes, since the scene runs the systems. */
  SystemInvocationStrategy strategy() {
    return new SystemInvocationStrategy() {
      @Override
      protected void process() {
        updateEntityStates();
      }

      @Override
      public boolean isEnabled(BaseSystem system) {
        return added.stream().anyMatch(it -> it.system() == system && !it.isPaused());
      }

      @Override
      public void setEnabled(BaseSystem system, boolean enabled) {
        added.stream().filter(it -> it.system() == system).forEach(it -> it.setPaused(!enabled));
      }
    };
  }

  <T extends BaseSystem> @Nullable T find(Class<T> type) {
    for (int i = 0; i < added.size(); i++) {
      if (added.get(i).system().getClass() == type) {
        return type.cast(added.get(i).system());
      }
    }
    return null;
  }

  void add(ArtemisSystem wrapper) {
    World world = scene.world();
    ArtemisAccess.setWorld(wrapper.system(), world);
    allIn(world).add(wrapper.system());
    added.add(wrapper);
    unwired.add(wrapper);
  }

  /** Injects and initializes the systems added so far, together, so they can name each other. */
  void wire() {
    if (unwired.isEmpty()) {
      return;
    }
    World world = scene.world();
    List<ArtemisSystem> batch = List.copyOf(unwired);
    unwired.clear();
    world.getInjector().initialize(world, scene.entities.injectables);
    batch.forEach(wrapper -> world.inject(wrapper.system(), false));
    batch.forEach(wrapper -> ArtemisAccess.initialize(wrapper.system()));
    batch.forEach(wrapper -> wrapper.listening = listen(wrapper));
  }

  void remove(ArtemisSystem wrapper) {
    wrapper.listening.cancel();
    added.remove(wrapper);
    unwired.remove(wrapper);
    allIn(scene.world()).remove(wrapper.system());
    ArtemisAccess.dispose(wrapper.system());
  }

  private static Bag<BaseSystem> allIn(World world) {
    return (Bag<BaseSystem>) world.getSystems();
  }

  private Subscription listen(ArtemisSystem wrapper) {
    World world = scene.world();
    if (wrapper.system() instanceof BaseEntitySystem system
        && ReflectionUtil.implementsAnyObserver(system)) {
      system.getSubscription().removeSubscriptionListener(system);
      return listen(wrapper, system.getSubscription(), system::inserted, system::removed);
    }
    if (wrapper.system() instanceof Manager manager) {
      return listen(
          wrapper,
          world.getAspectSubscriptionManager().get(Aspect.all()),
          ids -> tell(manager, "added", ids, id -> manager.added(world.getEntity(id))),
          ids -> tell(manager, "deleted", ids, id -> manager.deleted(world.getEntity(id))));
    }
    return () -> {};
  }

  private static void tell(Manager manager, String method, IntBag ids, IntConsumer action) {
    if (ReflectionUtil.implementsObserver(manager, method)) {
      for (int i = 0; i < ids.size(); i++) {
        action.accept(ids.get(i));
      }
    }
  }

  /** Listens through a guard: an exception would leave Artemis's later subscriptions unfilled. */
  private Subscription listen(
      ArtemisSystem wrapper,
      EntitySubscription members,
      Consumer<IntBag> inserted,
      Consumer<IntBag> removed) {
    SubscriptionListener guard =
        new SubscriptionListener() {
          @Override
          public void inserted(IntBag ids) {
            guarded(wrapper, inserted, ids);
          }

          @Override
          public void removed(IntBag ids) {
            guarded(wrapper, removed, ids);
          }
        };
    members.addSubscriptionListener(guard);
    if (!members.getEntities().isEmpty()) {
      guard.inserted(members.getEntities());
    }
    return () -> members.removeSubscriptionListener(guard);
  }

  private void guarded(ArtemisSystem wrapper, Consumer<IntBag> listener, IntBag ids) {
    order.sort(ids);
    try {
      listener.accept(ids);
    } catch (Throwable e) {
      scene.syncPoint.failures.add(SceneException.named(wrapper, null, e));
    }
    scene.entities.artemis().listenerRan();
  }
}
