package dev.bough.benchmarks.physics;

import dev.bough.core.scene.Scene;
import dev.bough.core.scene.TransformSystem;
import dev.bough.physics.Body;
import dev.bough.physics.Hit;
import dev.bough.physics.Joints;
import dev.bough.physics.PhysicsSystem;

/** Bough with default settings, or with {@code -Dphysics.threads=N} threads. */
final class BoughRig implements Rig<Body> {
  private final PhysicsSystem physics;
  private final Scene scene;
  private final Hit hit = new Hit();

  BoughRig(float gravity) {
    physics = new PhysicsSystem(0, gravity);
    Integer threads = Integer.getInteger("physics.threads");
    if (threads != null) {
      physics.setThreads(threads);
    }
    scene = Scene.builder().fixed(physics, new TransformSystem()).build();
  }

  @Override
  public Body add(Thing thing, float x, float y, float velocityX, float velocityY) {
    Body body = thing.dynamic() ? Body.dynamic() : Body.fixed();
    if (thing.radius() > 0) {
      body.circle(thing.radius());
    } else {
      body.box(thing.width(), thing.height());
    }
    body.friction(thing.friction()).bounce(thing.bounce()).velocity(velocityX, velocityY);
    scene.spawn().at(x, y).add(body);
    return body;
  }

  @Override
  public void remove(Body body) {
    body.node().despawn();
  }

  @Override
  public void pin(Body a, Body b, float x, float y) {
    Joints.revolute(a, b, x, y);
  }

  @Override
  public float raycast(float fromX, float fromY, float toX, float toY) {
    return physics.queries().raycast(fromX, fromY, toX, toY, hit) ? hit.fraction() : 1;
  }

  @Override
  public void step() {
    scene.tick();
  }

  @Override
  public float x(Body body) {
    return body.node().transform().worldX();
  }

  @Override
  public float y(Body body) {
    return body.node().transform().worldY();
  }

  @Override
  public float speedSquared(Body body) {
    return body.velocityX() * body.velocityX() + body.velocityY() * body.velocityY();
  }

  @Override
  public boolean isAwake(Body body) {
    return body.isAwake();
  }

  @Override
  public void close() {
    scene.close();
  }
}
