package dev.bough.physics;

import static dev.bough.physics.Lab.DT;
import static dev.bough.physics.Lab.G;
import static dev.bough.physics.Lab.x;
import static dev.bough.physics.Lab.y;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.jbox2d.dynamics.BodyType.DYNAMIC;
import static org.jbox2d.dynamics.BodyType.STATIC;

import java.util.ArrayList;
import java.util.List;
import org.jbox2d.collision.shapes.CircleShape;
import org.jbox2d.collision.shapes.PolygonShape;
import org.jbox2d.collision.shapes.Shape;
import org.jbox2d.common.Vec2;
import org.jbox2d.dynamics.BodyDef;
import org.jbox2d.dynamics.FixtureDef;
import org.jbox2d.dynamics.World;
import org.jbox2d.dynamics.joints.RevoluteJointDef;
import org.junit.jupiter.api.Test;

/** Runs scenes that have no closed form beside stock jbox2d, stepped finely to be accurate. */
class StockJbox2dTest {
  private static final int REFINEMENT = 8;

  private record Twins(Body ours, org.jbox2d.dynamics.Body stock) {}

  private final Lab lab = new Lab();
  private final World world = new World(new Vec2(0, -G));
  private final List<Twins> all = new ArrayList<>();

  private Twins box(boolean dynamic, float x, float y, float width, float height) {
    PolygonShape shape = new PolygonShape();
    shape.setAsBox(width / 2, height / 2);
    return add((dynamic ? Body.dynamic() : Body.fixed()).box(width, height), shape, x, y, 0);
  }

  private Twins ball(float x, float y, float radius, float bounce) {
    CircleShape shape = new CircleShape();
    shape.setRadius(radius);
    return add(Body.dynamic().circle(radius), shape, x, y, bounce);
  }

  private Twins add(Body body, Shape shape, float x, float y, float bounce) {
    BodyDef def = new BodyDef();
    def.type = body.type() == BodyType.DYNAMIC ? DYNAMIC : STATIC;
    def.position.set(x, y);
    FixtureDef fixture = new FixtureDef();
    fixture.shape = shape;
    fixture.density = 1;
    fixture.friction = 0.4f;
    fixture.restitution = bounce;
    Twins twins =
        new Twins(lab.put(x, y, body.friction(0.4f).bounce(bounce)), world.createBody(def));
    twins.stock.createFixture(fixture);
    all.add(twins);
    return twins;
  }

  private void launch(Twins twins, float vx, float vy, float spin) {
    twins.ours.velocity(vx, vy).spin(spin);
    twins.stock.setLinearVelocity(new Vec2(vx, vy));
    twins.stock.setAngularVelocity(spin);
  }

  private void pin(Twins a, Twins b, float x, float y) {
    Joints.revolute(a.ours, b.ours, x, y);
    RevoluteJointDef def = new RevoluteJointDef();
    def.initialize(a.stock, b.stock, new Vec2(x, y));
    world.createJoint(def);
  }

  private void assertSameAfter(float seconds, float metres) {
    lab.run(
        seconds,
        () -> {
          for (int i = 0; i < REFINEMENT; i++) {
            world.step(DT / REFINEMENT, 8, 3);
          }
        });
    for (Twins twins : all) {
      assertThat(x(twins.ours)).isCloseTo(twins.stock.getPosition().x, within(metres));
      assertThat(y(twins.ours)).isCloseTo(twins.stock.getPosition().y, within(metres));
    }
  }

  @Test
  void aThrownBoxSlidesAsFar() {
    box(false, 0, -0.5f, 100, 1);
    launch(box(true, 0, 1, 2, 0.5f), 8, 0, 0);
    assertSameAfter(4, 0.1f);
  }

  @Test
  void aBallWithBackspinBouncesAlongTheSamePath() {
    box(false, 0, -0.5f, 100, 1);
    launch(ball(0, 3, 0.5f, 0.6f), 3, 0, 30);
    assertSameAfter(4, 0.2f);
  }

  @Test
  void aDoublePendulumSwingsTheSameWay() {
    Twins upper = box(true, 1, 0, 2, 0.2f);
    pin(box(false, -1, 0, 0.1f, 0.1f), upper, 0, 0);
    pin(upper, box(true, 3, 0, 2, 0.2f), 2, 0);
    all.forEach(twins -> twins.ours.group(-1));
    assertSameAfter(1.5f, 0.08f);
  }

  @Test
  void dominoesFallIntoTheSameRow() {
    box(false, 0, -0.5f, 100, 1);
    for (int i = 0; i < 8; i++) {
      box(true, i, 1, 0.25f, 2);
    }
    launch(all.get(1), 1, 0, -1);
    assertSameAfter(8, 0.25f);
  }
}
