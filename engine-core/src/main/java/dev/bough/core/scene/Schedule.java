package dev.bough.core.scene;

import dev.bough.core.internal.Failures;
import dev.bough.core.state.Stateful;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ObjLongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The systems that a scene runs each tick, or each frame, in order. It can be edited at any time: a
 * removed system does not run again, and an added one runs from the next tick or frame.
 */
public final class Schedule {
  private final Scene scene;
  private List<SceneSystem> systems = List.of();
  private @Nullable ObjLongConsumer<SceneSystem> timer;

  Schedule(Scene scene) {
    this.scene = scene;
  }

  /** Returns the systems in the order that they run. Later edits do not change the list. */
  public List<SceneSystem> list() {
    return systems;
  }

  /** Adds a system at the end, or moves it there. Two instances of one class are welcome. */
  public Schedule add(SceneSystem system) {
    return addAt(systems.size(), system);
  }

  /** Adds a system at the start, or moves it there. */
  public Schedule addFirst(SceneSystem system) {
    return addAt(0, system);
  }

  /** Adds a system just before another, or moves it there. */
  public Schedule addBefore(SceneSystem other, SceneSystem system) {
    return addAt(indexOf(other), system);
  }

  /** Adds a system just after another, or moves it there. */
  public Schedule addAfter(SceneSystem other, SceneSystem system) {
    return addAt(indexOf(other) + 1, system);
  }

  /** Removes a system, which is then {@linkplain SceneSystem#detach detached}. */
  public Schedule remove(SceneSystem system) {
    scene.requireSerial("remove a system");
    unlist(indexOf(system));
    try {
      system.detach();
    } finally {
      system.leave();
    }
    return this;
  }

  /** Tells one listener how many nanoseconds each run of a system took. Null stops the timing. */
  public Schedule setTimer(@Nullable ObjLongConsumer<SceneSystem> timer) {
    this.timer = timer;
    return this;
  }

  /** Lists a system without attaching it, so that those built together can find each other. */
  void enlist(int index, SceneSystem system) {
    scene.activity.requireOpen();
    if (system.schedule() != null) {
      throw new IllegalArgumentException(
          system
              + " is already in a schedule. Make a new instance, or remove it from there first.");
    }
    Visits.check(system);
    system.bind(scene);
    system.join(this);
    List<SceneSystem> edited = new ArrayList<>(systems);
    edited.add(index, system);
    systems = List.copyOf(edited);
  }

  <T> @Nullable T find(Class<T> type) {
    for (int i = 0; i < systems.size(); i++) {
      if (type.isInstance(systems.get(i))) {
        return type.cast(systems.get(i));
      }
    }
    return null;
  }

  /** Returns the systems that have state, Artemis's own unwrapped, in a new list. */
  List<Object> stateful() {
    List<Object> keepers = new ArrayList<>();
    for (SceneSystem system : systems) {
      Object keeper = system instanceof ArtemisSystem wrapper ? wrapper.system() : system;
      if (keeper instanceof Stateful) {
        keepers.add(keeper);
      }
    }
    return keepers;
  }

  void run() {
    List<SceneSystem> pass = systems;
    for (int i = 0; i < pass.size(); i++) {
      SceneSystem system = pass.get(i);
      scene.syncIfIdle();
      if (system.schedule() == this && !system.isPaused()) {
        run(system);
      }
    }
    scene.syncIfIdle();
  }

  void removeAll(Failures failures) {
    while (!systems.isEmpty()) {
      failures.run(() -> remove(systems.get(systems.size() - 1)));
    }
  }

  private void run(SceneSystem system) {
    ObjLongConsumer<SceneSystem> listener = timer;
    long start = listener == null ? 0 : System.nanoTime();
    FlightLog.run(scene, system);
    if (listener != null) {
      listener.accept(system, System.nanoTime() - start);
    }
  }

  private Schedule addAt(int index, SceneSystem system) {
    if (system.schedule() == this) {
      int from = indexOf(system);
      List<SceneSystem> edited = new ArrayList<>(systems);
      edited.add(index > from ? index - 1 : index, edited.remove(from));
      systems = List.copyOf(edited);
      return this;
    }
    enlist(index, system);
    boolean attached = false;
    try {
      system.attach();
      if (system instanceof ArtemisSystem) {
        scene.entities.wireSystems();
      }
      attached = true;
    } catch (RuntimeException e) {
      throw SceneException.wrap(system, null, e);
    } finally {
      if (!attached) {
        unlist(indexOf(system));
        system.leave();
      }
    }
    return this;
  }

  private void unlist(int index) {
    List<SceneSystem> edited = new ArrayList<>(systems);
    edited.remove(index);
    systems = List.copyOf(edited);
  }

  private int indexOf(SceneSystem system) {
    int index = systems.indexOf(system);
    if (index < 0) {
      throw new IllegalArgumentException(system + " is not in this schedule, which has " + systems);
    }
    return index;
  }
}
