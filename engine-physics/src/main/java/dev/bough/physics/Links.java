package dev.bough.physics;

import dev.bough.physics.internal.Bodies;
import dev.bough.physics.internal.Piece;
import dev.bough.physics.internal.Shapes;
import dev.bough.physics.internal.Simulation;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix3x2f;

/** Puts Bodies and their Colliders into a simulation, passes on edits, and takes them out again. */
final class Links {
  final Simulation simulation;
  final PoseSync poses;
  final Slots<Link> byId = new Slots<>();
  final Slots<Link> byNode = new Slots<>();
  final Slots<Collider> colliders = new Slots<>();
  final Slots<Joint> joints = new Slots<>();

  // Bodies added since the last step. The scene tells nobody of those that leave before a sync
  // point.
  final List<Body> newcomers = new ArrayList<>();
  int admitted;
  private final Piece piece = new Piece();
  private final Matrix3x2f placement = new Matrix3x2f();

  Links(Simulation simulation) {
    this.simulation = simulation;
    poses = new PoseSync(this);
  }

  void expect(Body body) {
    newcomers.add(body);
  }

  /** Takes in the bodies that walks cannot see yet. */
  void admitNewcomers() {
    while (admitted < newcomers.size()) {
      Body body = newcomers.get(admitted++);
      if (body.isAttached() && (body.link == null || body.link.links == this)) {
        update(body);
      }
    }
  }

  /** After a sync point: lets go of the new bodies that are gone again. */
  void settleNewcomers() {
    for (int i = 0; i < newcomers.size(); i++) {
      releaseIfGone(newcomers.get(i));
    }
    newcomers.clear();
    admitted = 0;
  }

  /** Brings the simulation up to date with a body and its Transform. */
  Link update(Body body) {
    Link link = body.link;
    if (link == null) {
      link = create(body);
    } else if (link.links != this) {
      throw new IllegalStateException(
          body
              + " belongs to another PhysicsSystem. A scene can have only one; use filters to keep bodies apart.");
    } else {
      if (body.settings.edited) {
        apply(link);
      }
      poses.read(link, false);
    }
    return link;
  }

  void releaseIfGone(Body body) {
    if (body.link != null && body.link.links == this && !body.isAttached()) {
      release(body.link);
    }
  }

  void release(Link link) {
    Body body = link.body;
    // A body that follows its Transform has no velocity of its own.
    boolean own = !simulation.bodyEdits.isFollowing(link.id);
    body.settings.velocityX = own ? link.get(Bodies.VX) : 0;
    body.settings.velocityY = own ? link.get(Bodies.VY) : 0;
    body.settings.spin = own ? link.get(Bodies.SPIN) : 0;
    for (int i = 0; i < body.colliders.size(); i++) {
      drop(body.colliders.get(i));
    }
    simulation.bodyEdits.remove(link.id);
    body.link = null;
    byId.put(link.id, null);
    if (byNode.find(link.node.id()) == link) {
      byNode.put(link.node.id(), null);
      poses.withBodies.remove(link.node.id());
    }
  }

  void drop(Collider collider) {
    if (collider.id >= 0) {
      simulation.shapeEdits.removeCollider(collider.id);
      colliders.put(collider.id, null);
      collider.id = -1;
    }
  }

  /** Returns the link of the body that has a shape. */
  Link ofShape(int shape) {
    return byId.get(simulation.shapes.body(shape));
  }

  /** Fits a body's shapes to a new scale. */
  void rescale(Link link) {
    for (int i = 0; i < link.body.colliders.size(); i++) {
      link.body.colliders.get(i).reshaped = true;
    }
    apply(link);
  }

  /** Lets a link be found by the id that its node has just now. */
  void index(Link link) {
    byNode.put(link.node.id(), link);
    poses.track(link.id, link.node.id());
  }

  private Link create(Body body) {
    Link link = new Link(this, body, poses.addBody(body));
    body.link = link;
    byId.put(link.id, link);
    index(link);
    BodySettings settings = body.settings;
    simulation.bodyEdits.setVelocity(
        link.id, settings.velocityX, settings.velocityY, settings.spin);
    apply(link);
    return link;
  }

  private void apply(Link link) {
    BodySettings settings = link.body.settings;
    Bodies bodies = simulation.bodies;
    settings.edited = false;
    simulation.bodyEdits.setType(link.id, settings.type.code);
    bodies.setSettings(link.id, settings.flags);
    bodies.set(link.id, Bodies.GRAVITY_SCALE, settings.gravityScale);
    bodies.set(link.id, Bodies.DAMPING, settings.damping);
    bodies.set(link.id, Bodies.SPIN_DAMPING, settings.spinDamping);
    List<Collider> all = link.body.colliders;
    for (int i = 0; i < all.size(); i++) {
      Collider collider = all.get(i);
      if (collider.id < 0 || collider.reshaped || collider.restyled) {
        build(link, collider);
      }
    }
    simulation.shapeEdits.weigh(link.id, settings.mass);
  }

  // A collider's shapes are listed last piece first.
  private void build(Link link, Collider collider) {
    Shapes shapes = simulation.shapes;
    int count = collider.geometry.pieceCount();
    poses.placement(link.id, collider, placement);
    if (collider.id < 0) {
      for (int i = 0; i < count; i++) {
        collider.geometry.piece(i, placement, piece);
        int shape = simulation.shapeEdits.add(link.id, collider.id, piece);
        collider.material.applyTo(shapes, shape, link.body.material);
        collider.id = shapes.collider(shape);
      }
      colliders.put(collider.id, collider);
    } else {
      int first = shapes.firstOfCollider(collider.id);
      for (int shape = first; shape >= 0; shape = shapes.nextOfCollider(shape)) {
        collider.material.applyTo(shapes, shape, link.body.material);
        if (collider.reshaped) {
          collider.geometry.piece(--count, placement, piece);
          simulation.shapeEdits.reshape(shape, piece);
        } else {
          simulation.shapeEdits.reconsider(shape);
        }
      }
    }
    collider.reshaped = false;
    collider.restyled = false;
  }
}
