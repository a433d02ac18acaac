package dev.bough.examples.platformer;

import dev.bough.core.animation.Animator;
import dev.bough.core.behaviour.Behaviour;
import dev.bough.core.input.Action;
import dev.bough.core.input.Axis;
import dev.bough.core.input.Input;
import dev.bough.core.input.Key;
import dev.bough.core.input.PadButton;
import dev.bough.core.scene.Node;
import dev.bough.core.tween.Tween;
import dev.bough.core.tween.Tweens;
import dev.bough.physics.character.PlatformerMover;
import dev.bough.render.Sprite;
import dev.bough.render.sheet.SpriteSheet;
import org.joml.Vector2f;

/** The player: its controls, its looks and what happens when it meets something. */
final class Fox extends Behaviour {
  static final Axis RUN =
      Axis.of("run")
          .minus(Key.LEFT, Key.A, PadButton.LEFT_STICK_LEFT)
          .plus(Key.RIGHT, Key.D, PadButton.LEFT_STICK_RIGHT);
  static final Action JUMP = Action.of("jump", Key.SPACE, Key.UP, Key.W, PadButton.A);
  static final Action DROP = Action.of("drop", Key.DOWN, Key.S, PadButton.LEFT_STICK_DOWN);

  enum News {
    ACORN,
    HURT,
    HOME
  }

  private final PlatformerMover mover =
      new PlatformerMover().speed(7.5f).jumpArc(3.3f, 0.38f).fall(1.3f, 20);
  private final Vector2f checkpoint = new Vector2f();
  private final SpriteSheet art;

  Fox(SpriteSheet art) {
    this.art = art;
  }

  @Override
  protected void attached(Node node) {
    super.attached(node);
    node.add(mover).transform().worldPosition(checkpoint);
  }

  @Override
  protected void update(float seconds) {
    Input input = node().scene().input();
    float run = input.axis(RUN);
    mover.run(run);
    if (input.justPressed(JUMP)) {
      mover.jump();
    }
    if (!input.isDown(JUMP)) {
      mover.releaseJump();
    }
    if (input.justPressed(DROP)) {
      mover.dropThrough();
    }

    String onFoot = mover.velocityX() == 0 ? "idle" : "run";
    String inAir = mover.velocityY() > 0 ? "rise" : "fall";
    Animator.of(node()).play(art.clip(mover.isOnGround() ? onFoot : inAir));
    if (run != 0) {
      node().get(Sprite.class).flip(run < 0, false);
    }
    if (mover.justLanded()) {
      burst(node(), "dust");
    }
  }

  void meet(String kind, Node other) {
    switch (kind) {
      case "Acorn" -> {
        burst(other, "sparkle").despawn();
        node().send(News.ACORN);
      }
      case "Mushroom" -> {
        Animator.of(other).restart(art.clip("spring"));
        mover.velocity(mover.velocityX(), 26);
      }
      case "Lamp" -> {
        Animator.of(other).play(art.clip("lit"));
        other.transform().worldPosition(checkpoint);
      }
      case "Flag" -> node().send(News.HOME);
      case "Beetle", "Hazard" -> {
        if (kind.equals("Beetle") && mover.velocityY() < 0) {
          burst(other, "dust").despawn();
          mover.velocity(mover.velocityX(), 13);
        } else {
          mover.teleport(checkpoint.x, checkpoint.y);
          burst(node(), "sparkle").send(News.HURT);
        }
      }
      default -> {}
    }
  }

  /** Plays a clip once where a node is, and returns that node. */
  private Node burst(Node on, String clip) {
    Node burst = on.scene().spawnView(clip).at(on.transform().worldX(), on.transform().worldY());
    Animator.of(burst.add(art.sprite().pixelsPerMetre(Woods.TILE))).play(art.clip(clip));
    Tweens.of(burst).play(Tween.sequence(Tween.delay(art.clip(clip).duration()), Tween.despawn()));
    return on;
  }
}
