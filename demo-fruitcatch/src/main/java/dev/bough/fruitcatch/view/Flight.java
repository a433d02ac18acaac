package dev.bough.fruitcatch.view;

import dev.bough.core.scene.Transform;

/** Flies in an arc, shrinks away and despawns. */
final class Flight extends Motion {
  private static final float SHRINK_SECONDS = 0.2f;

  private final float velocityX;
  private final float velocityY;
  private final float gravity;
  private final float lifetime;

  Flight(float velocityX, float velocityY, float gravity, float lifetime) {
    this.velocityX = velocityX;
    this.velocityY = velocityY;
    this.gravity = gravity;
    this.lifetime = lifetime;
  }

  @Override
  void move(Transform transform, float age, float seconds) {
    if (age >= lifetime) {
      node().despawn();
      return;
    }
    transform.translate(velocityX * seconds, (velocityY - gravity * age) * seconds);
    transform.rotate(-2 * velocityX * seconds);
    transform.setScale(Math.min(1, (lifetime - age) / SHRINK_SECONDS));
  }
}
