package dev.bough.render;

import dev.bough.core.input.Input;
import dev.bough.core.scene.Node;
import dev.bough.core.scene.Poses;
import dev.bough.core.scene.Query1;
import dev.bough.core.scene.Scene;
import dev.bough.render.draw.Drawable;
import dev.bough.render.draw.Visual;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;

/**
 * Finds the shown node whose sprite is on top at a point. An image counts where it is not
 * transparent, a shape within its outline, and a {@link Drawable} where it {@linkplain
 * Drawable#covers says so}.
 *
 * <p>It reads the poses and the input of the last tick and needs no screen, so it is safe in a
 * fixed system and headless. Keep one: it decodes each image file once, and again after a hot
 * reload. A call looks at every sprite.
 */
public final class Picker {
  private final Scene scene;
  private final Silhouettes silhouettes = new Silhouettes();
  private final List<Camera> cameras = new ArrayList<>();
  private final Vector2f point = new Vector2f();
  private final Query1<Camera> allCameras;
  private final Query1<Sprite> sprites;
  private final Query1.Action<Camera> listCamera = cameras::add;
  private final Query1.Action<Sprite> testSprite = this::test;
  private final Runnable testDrawables;
  private Predicate<Node> filter = node -> true;
  private @Nullable Camera camera;
  private @Nullable Node best;
  private long bestDepth;

  /** Makes a picker for a scene. */
  @SuppressWarnings("rawtypes")
  public Picker(Scene scene) {
    this.scene = scene;
    allCameras = scene.query(Camera.class);
    sprites = scene.query(Sprite.class);
    Query1<Drawable> drawables = scene.query(Drawable.class);
    Query1.Action<Drawable> testDrawable = this::test;
    testDrawables = () -> drawables.forEach(testDrawable);
  }

  /** Looks through the nodes that fail a test. By default all can be picked. */
  public Picker only(Predicate<Node> filter) {
    this.filter = Objects.requireNonNull(filter, "filter");
    return this;
  }

  /** Returns the node under the mouse, through the topmost camera that shows one there, or null. */
  public @Nullable Node underMouse() {
    return underMouse(scene.input());
  }

  /** As {@link #underMouse()}, with the mouse and the view of an input other than the scene's. */
  public @Nullable Node underMouse(Input input) {
    cameras.clear();
    allCameras.forEach(listCamera);
    if (cameras.isEmpty()) {
      new Camera().fromCentre(input, input.mouseX(), input.mouseY(), point);
      return search(null);
    }
    cameras.sort(Camera.IN_DRAWING_ORDER);
    for (int i = cameras.size() - 1; i >= 0; i--) {
      Camera each = cameras.get(i);
      if (each.node().isShown() && each.shows(input, input.mouseX(), input.mouseY())) {
        each.mouse(input, point);
        Node found = search(each);
        if (found != null) {
          return found;
        }
      }
    }
    return null;
  }

  /** Returns the node at a place in the world, on any layer, or null. */
  public @Nullable Node at(float x, float y) {
    point.set(x, y);
    return search(null);
  }

  private @Nullable Node search(@Nullable Camera through) {
    RenderSystem drawing = scene.findSystem(RenderSystem.class);
    if (drawing != null) {
      silhouettes.follow(drawing.imageReloads());
    }
    camera = through;
    best = null;
    sprites.forEach(testSprite);
    testDrawables.run();
    return best;
  }

  private void test(Visual<?> visual) {
    Poses poses = scene.poses();
    int id = visual.nodeId();
    if (!poses.isShown(id) || (camera != null && !camera.showsLayer(visual.layer()))) {
      return;
    }
    poses.refresh(id);
    float[] m = poses.world();
    int at = id * Poses.STRIDE;
    float area = m[at] * m[at + 3] - m[at + 1] * m[at + 2];
    float dx = point.x - m[at + 4];
    float dy = point.y - m[at + 5];
    float x = (m[at + 3] * dx - m[at + 2] * dy) / area;
    float y = (m[at] * dy - m[at + 1] * dx) / area;
    if (area != 0 && covers(visual, x, y) && isOnTop(visual) && filter.test(visual.node())) {
      best = visual.node();
      bestDepth = VisualTable.depthOf(visual, scene.poses());
    }
  }

  private boolean covers(Visual<?> visual, float x, float y) {
    return visual instanceof Sprite sprite
        ? silhouettes.covers(sprite, x, y)
        : ((Drawable<?>) visual).covers(x, y);
  }

  private boolean isOnTop(Visual<?> visual) {
    long depth = VisualTable.depthOf(visual, scene.poses());
    return best == null
        || depth > bestDepth
        || (depth == bestDepth && visual.node().order() > best.order());
  }
}
