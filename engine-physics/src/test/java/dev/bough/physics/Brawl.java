package dev.bough.physics;

import dev.bough.core.math.SeededRandom;
import dev.bough.core.save.Saves;
import dev.bough.core.scene.Node;
import dev.bough.core.scene.Scene;
import dev.bough.core.scene.SceneComponent;
import dev.bough.core.scene.SceneSystem;
import dev.bough.core.scene.TransformSystem;
import dev.bough.core.state.Stateful;
import dev.bough.physics.character.PlatformerMover;
import java.util.ArrayList;
import java.util.List;

/** A seeded game that edits its physics at random: in ticks, between them and from listeners. */
final class Brawl {
  /** Gets a body and a joint from an added listener. */
  static final class Pendant extends SceneComponent {}

  /** Makes the edits, to objects that it holds on to. */
  static final class Meddler extends SceneSystem implements Stateful {
    final List<Node> nodes = new ArrayList<>();
    final List<Body> bodies = new ArrayList<>();
    final List<Collider> colliders = new ArrayList<>();
    final List<Joint> joints = new ArrayList<>();
    final Hit lastHit = new Hit();

    @Override
    protected void update() {
      meddle(scene().random());
      scene().query(PlatformerMover.class).forEach(mover -> steer(mover, scene().random()));
    }

    private static void steer(PlatformerMover mover, SeededRandom random) {
      mover.run(random.nextFloat(-1, 1));
      if (random.chance(0.05f)) {
        mover.jump();
      }
    }

    void meddle(SeededRandom random) {
      nodes.removeIf(node -> !node.isAlive());
      if (nodes.size() < 8) {
        spawn(random);
        return;
      }
      Node node = random.pick(nodes);
      Node other = random.pick(nodes);
      Body body = random.pick(bodies);
      Collider collider = random.pick(colliders);
      switch (random.nextInt(26)) {
        case 0, 1, 2, 3 -> spawn(random);
        case 4 -> node.despawn();
        case 5 -> node.setParentKeepingWorld(isWithin(other, node) ? null : other);
        case 6 -> node.transform().setScale(random.nextFloat(0.8f, 1.25f));
        case 7 -> node.at(random.nextFloat(-3, 3), random.nextFloat(1, 3));
        case 8 -> node.remove(Body.class);
        case 9 -> node.add(body.isAttached() ? newBody(random) : body);
        case 10 -> move(collider, random.chance(0.3f) ? newBody(random) : body);
        case 11 -> collider.at(random.nextFloat(-0.3f, 0.3f), 0).sensor(random.chance(0.3f));
        case 12 -> body.type(random.pick(List.of(BodyType.values()))).friction(random.nextFloat());
        case 13 -> body.velocity(random.nextFloat(-4, 4), 3);
        case 14, 15, 16 -> join(node.find(Body.class), other.find(Body.class), random);
        case 17 -> joints.stream().filter(Joint::isAlive).findFirst().ifPresent(Joint::remove);
        case 18 -> physics().queries().raycast(-9, 0.3f, 9, 0.3f, lastHit);
        case 19 -> nodes.add(scene().spawn().at(random.nextFloat(-3, 3), 2).add(new Pendant()));
        case 20 -> spawnBriefly(random);
        case 21 -> physics().setGravity(0, random.chance(0.8f) ? -10 : -8);
        case 22 -> {
          if (body.isAttached()) {
            body.applyForce(random.nextFloat(-50, 50), 40).applyTorque(1);
          }
        }
        default -> {}
      }
    }

    private PhysicsSystem physics() {
      return scene().system(PhysicsSystem.class);
    }

    private Node spawn(SeededRandom random) {
      Node node = scene().spawn().at(random.nextFloat(-4, 4), random.nextFloat(0.3f, 2));
      nodes.add(node.add(newBody(random)));
      return node;
    }

    /** Its body is in the simulation, and gone before any listener hears of it. */
    private void spawnBriefly(SeededRandom random) {
      Node node = spawn(random);
      node.get(Body.class).applyImpulse(1, 0);
      node.despawn();
    }

    private Body newBody(SeededRandom random) {
      Collider collider =
          switch (random.nextInt(4)) {
            case 0 -> Collider.circle(0.4f);
            case 1 -> Collider.box(0.8f, 0.6f);
            case 2 -> Collider.capsule(0.9f, 0.4f);
            default -> Collider.polygon(0, 0, 1, 0, 1, 0.3f, 0.3f, 0.3f, 0.3f, 1, 0, 1);
          };
      Body body = Body.dynamic().add(collider.named("c" + colliders.size()));
      colliders.add(collider);
      bodies.add(body);
      return body;
    }

    private static void move(Collider collider, Body to) {
      if (collider.body() != null) {
        collider.body().remove(collider);
      }
      to.add(collider);
    }

    private void join(Body a, Body b, SeededRandom random) {
      if (a == null || b == null || a == b) {
        return;
      }
      float x = Lab.x(b);
      float y = Lab.y(b);
      Joint joint =
          switch (random.nextInt(7)) {
            case 0 -> Joints.revolute(a, b, x, y).motor(1, 5);
            case 1 -> Joints.prismatic(a, b, x, y, 1, 0).limits(-1, 1);
            case 2 -> Joints.weld(a, b, x, y);
            case 3 -> Joints.wheel(a, b, x, y, 0, 1);
            case 4 -> Joints.rope(a, b, Lab.x(a), Lab.y(a), x, y, 3);
            case 5 -> Joints.pulley(a, b, -1, 9, 1, 9, 1);
            default -> Joints.mouse(b, x, y).target(0, 2);
          };
      joints.add(joint.breaksAt(random.nextFloat(5, 200)));
    }

    private static boolean isWithin(Node node, Node ancestor) {
      return node != null && (node.equals(ancestor) || isWithin(node.parent(), ancestor));
    }
  }

  static final Saves SAVES =
      new Saves().register("pendant", Pendant.class).register("meddler", Meddler.class);

  final Scene scene;
  final Meddler meddler = new Meddler();

  /** What listeners have heard since the last tick ended. */
  final List<String> heard = new ArrayList<>();

  private final long seed;

  /** Makes the systems and listeners. Views make nodes come back under other ids. */
  Brawl(long seed, boolean withViews) {
    this.seed = seed;
    PhysicsSystem physics = new PhysicsSystem(0, -10);
    scene = Scene.builder().seed(seed).fixed(meddler, physics, new TransformSystem()).build();
    physics.onContactBegin(contact -> hear("begin " + contact.impulse(), contact));
    physics.onContactEnd(contact -> hear("end", contact));
    physics.onSensorEnter(event -> hear("enter", event));
    physics.onSensorExit(event -> hear("exit", event));
    physics.onJointBreak(joint -> heard.add("break " + meddler.joints.indexOf(joint)));
    physics.onContactBegin(
        contact -> {
          if (meddler.nodes.contains(contact.nodeB()) && scene.random().chance(0.03f)) {
            contact.nodeB().despawn();
          }
        });
    scene.onAdded(Pendant.class, (node, pendant) -> hang(node));
    if (withViews) {
      scene.onAdded(Body.class, (node, body) -> node.spawnView("shadow").at(0, -1));
    }
  }

  Brawl withArena() {
    scene.spawn("pit").add(Body.fixed().chain(-6, 9, -6, 0, 0, 0, 6, 0, 6, 9));
    scene.spawn("zone").at(2, 1).add(Body.fixed().box(2, 2).sensor());
    scene.spawn("hero").at(-5, 1).add(Body.kinematic().box(0.8f, 1.2f)).add(new PlatformerMover());
    scene.spawn("shelf").at(20, 0).add(Body.fixed().box(4, 1));
    scene.spawn("sleeper").at(20, 1).add(Body.dynamic().box(1, 1));
    return this;
  }

  /** Runs a tick and leaves edits pending. Returns what was heard, and the hash. */
  String tick() {
    scene.tick();
    meddler.meddle(new SeededRandom(1000 * seed + scene.ticks()));
    long hash = scene.hash();
    String outcome = heard + " " + hash;
    heard.clear();
    return outcome;
  }

  private void hang(Node node) {
    Body body = Body.dynamic().circle(0.3f);
    node.add(body);
    body.applyImpulse(0.2f, 0);
    Body pit = scene.find("/pit").get(Body.class);
    meddler.joints.add(Joints.revolute(pit, body, Lab.x(body), 3));
    Node bead = node.spawn("bead").at(0, -1).add(Body.dynamic().circle(0.1f));
    Joints.weld(body, bead.get(Body.class), Lab.x(body), 1.5f);
  }

  private void hear(String what, Contact contact) {
    heard.add(
        what
            + name(contact.nodeA(), contact.colliderA())
            + name(contact.nodeB(), contact.colliderB()));
  }

  private void hear(String what, SensorEvent event) {
    heard.add(
        what
            + name(event.sensor(), event.sensorCollider())
            + name(event.visitor(), event.visitorCollider()));
  }

  private static String name(Node node, Collider collider) {
    return " " + node.handle() + collider.name();
  }
}
