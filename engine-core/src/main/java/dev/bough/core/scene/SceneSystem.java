package dev.bough.core.scene;

import dev.bough.core.state.Wiring;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Behaviour that a scene runs every tick or every frame, or that is walked over it once.
 *
 * <p>Most systems implement the visitor interfaces of the components that they want, and no more:
 *
 * <pre>{@code
 * class Spinner extends SceneSystem implements Transform.Visitor {
 *   public void apply2Transform(Transform transform) {
 *     transform.rotate(2 * delta());
 *   }
 * }
 * }</pre>
 */
public abstract class SceneSystem implements Wiring {
  private transient @Nullable Scene scene;
  private transient @Nullable Walk walk;
  private transient @Nullable Schedule schedule;
  private final transient List<Subscription> owned = new ArrayList<>(0);
  private transient float delta;
  private transient boolean paused;

  /** Returns a system that only runs an action. */
  public static SceneSystem of(String name, Consumer<Scene> action) {
    return new SceneSystem() {
      @Override
      protected void update() {
        action.accept(scene());
      }

      @Override
      public String toString() {
        return name;
      }
    };
  }

  /** Runs when this system is added to a scene. The place to make queries and add listeners. */
  protected void attach() {}

  /** Runs once a tick or once a frame. By default it walks the scene. */
  protected void update() {
    scene().traverse_visit(this);
  }

  /** Runs when this system is removed from its scene, or the scene is closed. */
  protected void detach() {}

  /**
   * Runs after a snapshot is restored or a save is loaded. The place to rebuild whatever this
   * system derives from the scene.
   */
  protected void restored() {}

  /**
   * Override this to return true, and whole-scene walks visit only the components that were added
   * or {@linkplain SceneComponent#markChanged changed} since this system last visited them. The
   * answer is read once.
   */
  protected boolean changedOnly() {
    return false;
  }

  /**
   * Override this to return true, and whole-scene walks are {@linkplain Scene#inParallel parallel
   * passes}, with their rules. They visit one class of component after another, and a child may
   * come before its parent. The answer is read once.
   */
  protected boolean parallel() {
    return false;
  }

  /**
   * Override this to return false if no component that this system visits is kept after the visit.
   * Those of nodes {@linkplain Prefab#spawn(Scene, int) spawned in bulk} can then be used again.
   */
  protected boolean keepsComponents() {
    return true;
  }

  /** Returns the scene that runs this system or that it last walked. */
  public final Scene scene() {
    if (scene == null) {
      throw new IllegalStateException(
          this + " is in no scene yet. Use scene() in attach() or later, not in a constructor.");
    }
    return scene;
  }

  /** Cancels a subscription when this system is removed from its scene. */
  protected final void own(Subscription subscription) {
    owned.add(subscription);
  }

  /** Returns the length in seconds of the tick or frame that is running. */
  protected final float delta() {
    return delta;
  }

  /** Returns whether the scene skips this system. */
  public final boolean isPaused() {
    return paused;
  }

  /** Stops or resumes calls to {@link #update}. Listeners that the system added still run. */
  public final void setPaused(boolean paused) {
    this.paused = paused;
  }

  /** Returns the name that errors use. */
  @Override
  public String toString() {
    return Names.of(getClass());
  }

  /** Ties this system to the scene that is about to call it. */
  final void bind(Scene caller) {
    if (scene != caller) {
      if (schedule != null) {
        throw new IllegalStateException(
            this + " belongs to another scene. Make a new instance for each scene.");
      }
      forgetWalk();
      scene = caller;
    }
    delta = caller.delta();
  }

  final Walk walk() {
    if (walk == null) {
      walk = new Walk(scene(), this);
    }
    return walk;
  }

  final @Nullable Schedule schedule() {
    return schedule;
  }

  final void join(Schedule newSchedule) {
    schedule = newSchedule;
  }

  final void leave() {
    schedule = null;
    owned.forEach(Subscription::cancel);
    owned.clear();
    forgetWalk();
  }

  private void forgetWalk() {
    if (walk != null) {
      walk.close();
      walk = null;
    }
  }
}
