package dev.bough.render.sheet;

import dev.bough.core.animation.Animator;
import dev.bough.core.animation.Clip;
import dev.bough.core.scene.Scene;
import dev.bough.core.sheet.Frame;
import dev.bough.core.sheet.Slice;
import dev.bough.render.Sprite;
import dev.bough.render.image.Image;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Moves sprites and their animations from one version of a sheet to the next. */
final class Succession {
  private final Cutouts old;
  private final Cutouts next;
  private final Map<Image, Image> images = new HashMap<>();

  Succession(Cutouts old, Cutouts next) {
    this.old = old;
    this.next = next;
    for (Frame frame : old.sheet.frames()) {
      if (next.sheet.hasFrame(frame.name())) {
        images.putIfAbsent(old.part(frame.name()).image(), next.part(frame.name()).image());
      }
    }
    for (Slice slice : old.sheet.slices()) {
      Cutouts.Part before = old.partOf(slice);
      Cutouts.Part after =
          next.sheet.hasSlice(slice.name()) ? next.partOf(next.sheet.slice(slice.name())) : null;
      if (before != null && after != null) {
        images.putIfAbsent(before.image(), after.image());
      }
    }
  }

  void applyTo(List<Scene> scenes) {
    for (Scene scene : scenes) {
      scene.query(Sprite.class).forEach(this::update);
    }
  }

  private void update(Sprite sprite) {
    if (sprite.frames().equals(old.frames)) {
      sprite.frames(next.frames);
      Animator animator = sprite.node().find(Animator.class);
      Clip clip = animator == null ? null : animator.clip();
      if (animator != null && clip != null && next.sheet.hasClip(clip.name())) {
        animator.play(successorOf(clip));
      }
    } else if (sprite.frames().isEmpty()) {
      Image image = images.get(sprite.image());
      if (image != null) {
        sprite.image(image);
      }
    }
  }

  /** A clip that the game has changed, with events for instance, stays as the game made it. */
  private Clip successorOf(Clip clip) {
    boolean unchanged = old.sheet.hasClip(clip.name()) && old.sheet.clip(clip.name()).equals(clip);
    return unchanged ? next.sheet.clip(clip.name()) : clip;
  }
}
