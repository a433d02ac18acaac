package dev.bough.fruitcatch.view;

import dev.bough.core.scene.Node;
import dev.bough.core.tween.Ease;
import dev.bough.core.tween.Tween;
import dev.bough.core.tween.Tweens;

/** The tweens that this game uses again and again. */
final class Motions {
  private Motions() {}

  /** Springs a node from a scale to its full size. */
  static void pop(Node node, float from) {
    node.transform().setScale(from);
    Tweens.of(node).play(Tween.scaleTo(1, 1, 0.35f).ease(Ease.OUT_BACK));
  }

  /** Shrinks a node away after some seconds, and despawns it. */
  static void vanish(Node node, float seconds) {
    Tweens.of(node)
        .play(
            Tween.sequence(
                Tween.delay(seconds),
                Tween.scaleTo(0.05f, 0.05f, 0.2f).ease(Ease.IN_QUAD),
                Tween.despawn()));
  }

  /** Rocks a node about an angle for ever, taking some seconds each way. */
  static void rock(Node node, float angle, float swing, float seconds) {
    node.transform().setRotation(angle - swing);
    Tweens.of(node)
        .play(
            Tween.sequence(
                    Tween.rotateTo(angle + swing, seconds).ease(Ease.IN_OUT_SINE),
                    Tween.rotateTo(angle - swing, seconds).ease(Ease.IN_OUT_SINE))
                .forever());
  }
}
