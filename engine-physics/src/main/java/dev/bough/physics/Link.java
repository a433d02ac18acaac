package dev.bough.physics;

import dev.bough.core.scene.Node;
import dev.bough.core.state.Constant;
import dev.bough.physics.internal.Bodies;
import dev.bough.physics.internal.Simulation;

/** Ties a Body, on one node, to its row in a simulation. */
final class Link implements Constant {
  final Body body;
  final Node node;
  final int id;

  transient Links links;
  private transient Simulation simulation;

  Link(Links links, Body body, int id) {
    this.links = links;
    this.body = body;
    this.id = id;
    node = body.node();
    simulation = links.simulation;
  }

  /** Makes this its body's link again, after a restore or a load. */
  void resume(Links owner) {
    if (links != owner) {
      links = owner;
      simulation = owner.simulation;
    }
    body.link = this;
  }

  /** Returns whether the body is still on the node, which a sync point may not have told yet. */
  boolean isCurrent() {
    return body.link == this && body.isAttached();
  }

  float get(int column) {
    return simulation.bodies.get(id, column);
  }

  float inverseOf(int column) {
    return get(column) > 0 ? 1 / get(column) : 0;
  }

  boolean isAwake() {
    return simulation.isAwake(id);
  }

  void wake() {
    simulation.bodyEdits.wake(id);
  }

  void setVelocity(float x, float y, float spin) {
    if (body.settings.edited && body.isAttached()) {
      links.update(body);
    }
    simulation.bodyEdits.setVelocity(id, x, y, spin);
  }

  void pushAt(boolean impulse, float x, float y, float atX, float atY) {
    float armX = Checks.coordinate(atX, "point of a push", body) - get(Bodies.X);
    float armY = Checks.coordinate(atY, "point of a push", body) - get(Bodies.Y);
    push(impulse, x, y, armX * y - armY * x);
  }

  void push(boolean impulse, float x, float y, float angular) {
    Checks.signedAmount(x, impulse ? "impulse" : "force", body);
    Checks.signedAmount(y, impulse ? "impulse" : "force", body);
    Checks.signedAmount(angular, impulse ? "angular impulse" : "torque", body);
    if (impulse) {
      simulation.bodyEdits.addImpulse(id, x, y, angular);
    } else {
      simulation.bodyEdits.addForce(id, x, y, angular);
    }
  }

  void jump() {
    links.poses.read(this, true);
  }

  void drop(Collider collider) {
    links.drop(collider);
  }

  void release() {
    links.release(this);
  }
}
