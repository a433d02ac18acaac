package dev.bough.render;

import dev.bough.core.animation.Animator;
import dev.bough.core.map.TileMap;
import dev.bough.core.map.level.MapPreloader;
import dev.bough.core.scene.SceneSystem;
import dev.bough.core.scene.Subscription;
import dev.bough.render.draw.Drawable;
import dev.bough.render.internal.quad.QuadStream;
import dev.bough.render.internal.quad.Stage;
import dev.bough.render.internal.quad.View;
import dev.bough.render.map.LevelViews;
import dev.bough.render.screen.Screen;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Draws a scene's sprites and {@link Drawable}s on a screen, through each of its cameras. Add it as
 * a frame system. It does not clear the screen, so scenes that are drawn later in a frame go on
 * top, and all scenes on one screen share its textures.
 *
 * <p>The walk visits only sprites that are new or changed. A still sprite in view costs one copy of
 * 40 bytes a frame, and one out of view next to nothing. Thousands of sprites are posed and copied
 * on the threads of the common fork-join pool too; drawables always draw on the calling thread.
 */
public final class RenderSystem extends SceneSystem
    implements Sprite.Visitor, Drawable.Visitor, Animator.Visitor, MapPreloader {
  private final Screen screen;
  private final Stage stage;
  private final QuadStream stream;
  private final LevelViews levels;
  private @Nullable Scenery scenery;
  private List<Subscription> subscriptions = List.of();

  /** Makes a system for one scene. Closing the scene leaves the screen open. */
  public RenderSystem(Screen screen) {
    this.screen = screen;
    stage = screen.stage();
    stream = stage.stream;
    levels = new LevelViews(stage);
  }

  @Override
  protected boolean changedOnly() {
    return true;
  }

  @Override
  protected boolean keepsComponents() {
    return false; // Drawables are kept by a listener.
  }

  @Override
  protected void attach() {
    Scenery fresh = new Scenery(scene(), stage, this);
    scenery = fresh;
    own(levels.watch(scene()));
    subscriptions =
        List.of(
            scene().onRemovedFromId(Sprite.class, fresh.sprites::remove),
            scene()
                .onAdded(
                    Drawable.class, (node, drawable) -> fresh.drawables.add(node.id(), drawable)),
            scene()
                .onRemoved(
                    Drawable.class,
                    (node, drawable) -> fresh.drawables.remove(node.id(), drawable)),
            scene().onAdded(Camera.class, (node, camera) -> fresh.add(camera)));
  }

  @Override
  protected void detach() {
    subscriptions.forEach(Subscription::cancel);
    scenery().close();
    scenery = null;
  }

  @Override
  protected void update() {
    var unused = screen.stage(); // Refuses a closed screen, and another thread.
    Scenery all = scenery();
    levels.advance(delta());
    all.prepare();
    scene().traverse_visit(this);
    List<Sight> sights = all.look(screen.width(), screen.height());
    for (int i = 0; i < sights.size(); i++) {
      Sight sight = sights.get(i);
      if (sight.isShown()) {
        show(sight);
      }
    }
  }

  /** Loads the pictures of a map that is about to become a level. */
  @Override
  public void preload(TileMap map) {
    levels.preload(map);
  }

  /** Packs a new or changed sprite into its quad, loading its image if no sprite has shown it. */
  @Override
  public void apply2Sprite(Sprite sprite) {
    scenery().sprites.put(sprite);
  }

  /** Has a changed drawable sorted again, and drawn wherever it is. */
  @Override
  public void apply2Drawable(Drawable<?> drawable) {
    scenery().drawables.put(drawable);
  }

  /** Shows the frame that an animator has come to. */
  @Override
  public void apply2Animator(Animator animator) {
    if (!scenery().sprites.turnTo(animator.nodeId(), animator.frame())) {
      Sprite sprite = animator.node().find(Sprite.class);
      if (sprite != null && sprite.hasFrames()) {
        apply2Sprite(sprite);
      }
    }
  }

  int imageReloads() {
    return stream.atlas().reloads();
  }

  private void show(Sight sight) {
    View view = sight.view;
    stream.setTarget(sight.camera.targetImage());
    try {
      scenery().painting.draw(sight);
      stage.passes.shade(sight.camera.effects(), view.x, view.y, view.width, view.height);
    } finally {
      stream.setTarget(null);
    }
  }

  private Scenery scenery() {
    return Objects.requireNonNull(
        scenery, "Add the RenderSystem to the scene's frame systems first.");
  }
}
