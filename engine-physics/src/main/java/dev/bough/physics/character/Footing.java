package dev.bough.physics.character;

import dev.bough.core.math.Trig;
import dev.bough.core.scene.Node;
import dev.bough.core.scene.Transform;
import org.jspecify.annotations.Nullable;

/** What a platformer character stands on, and how far that has carried it since. */
final class Footing {
  long ground = Mover.NONE;
  float normalX;
  float normalY = 1;
  boolean oneWay;

  /** The ground's velocity, which the character keeps while it is in the air. */
  float driftX;

  float driftY;

  private float conveyor;
  private float groundX;
  private float groundY;
  private float groundAngle;

  boolean isOnGround() {
    return ground != Mover.NONE;
  }

  void standOn(Obstacle obstacle, float normalX, float normalY) {
    Transform pose = obstacle.body().node().transform();
    ground = pose.node().handle();
    oneWay = obstacle.oneWay;
    conveyor = obstacle.conveyor;
    groundX = pose.worldX();
    groundY = pose.worldY();
    groundAngle = pose.worldRotation();
    this.normalX = normalX;
    this.normalY = normalY;
  }

  void leave() {
    ground = Mover.NONE;
    normalX = 0;
    normalY = 1;
    oneWay = false;
  }

  /** Sets the drift to how the ground, if it still lives, has moved under a character. */
  void measureDrift(@Nullable Node groundNode, Transform character, float seconds) {
    driftX = 0;
    driftY = 0;
    if (groundNode != null) {
      Transform pose = groundNode.transform();
      float turn = pose.worldRotation() - groundAngle;
      float armX = character.worldX() - groundX;
      float armY = character.worldY() - groundY;
      float shrink = Trig.cos(turn) - 1;
      float sin = Trig.sin(turn);
      float dx = pose.worldX() - groundX + shrink * armX - sin * armY;
      float dy = pose.worldY() - groundY + sin * armX + shrink * armY;
      // Ground that moved faster than anything can was put elsewhere, and carries nobody.
      if (Probe.length(dx, dy) <= Mover.MAX_SPEED * seconds) {
        driftX = dx / seconds + conveyor * normalY;
        driftY = dy / seconds - conveyor * normalX;
      }
    }
  }
}
