package dev.bough.benchmarks.physics;

import dev.bough.benchmarks.harness.Side;
import org.jbox2d.callbacks.RayCastCallback;
import org.jbox2d.collision.shapes.CircleShape;
import org.jbox2d.collision.shapes.PolygonShape;
import org.jbox2d.common.Vec2;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.BodyDef;
import org.jbox2d.dynamics.BodyType;
import org.jbox2d.dynamics.FixtureDef;
import org.jbox2d.dynamics.World;
import org.jbox2d.dynamics.joints.RevoluteJointDef;

/** Stock jbox2d. */
final class Jbox2dRig implements Rig<Body> {
  private final World world;
  private final BodyDef bodyDef = new BodyDef();
  private final FixtureDef fixtureDef = new FixtureDef();
  private final CircleShape circle = new CircleShape();
  private final PolygonShape box = new PolygonShape();
  private final Vec2 from = new Vec2();
  private final Vec2 to = new Vec2();
  private float nearest;
  private final RayCastCallback closest = (fixture, point, normal, fraction) -> nearest = fraction;

  Jbox2dRig(float gravity) {
    world = new World(new Vec2(0, gravity));
  }

  @Override
  public Body add(Thing thing, float x, float y, float velocityX, float velocityY) {
    bodyDef.type = thing.dynamic() ? BodyType.DYNAMIC : BodyType.STATIC;
    bodyDef.position.set(x, y);
    bodyDef.linearVelocity.set(velocityX, velocityY);
    bodyDef.userData = new float[3];
    if (thing.radius() > 0) {
      circle.setRadius(thing.radius());
      fixtureDef.shape = circle;
    } else {
      box.setAsBox(thing.width() / 2, thing.height() / 2);
      fixtureDef.shape = box;
    }
    fixtureDef.density = 1;
    fixtureDef.friction = thing.friction();
    fixtureDef.restitution = thing.bounce();
    Body body = world.createBody(bodyDef);
    body.createFixture(fixtureDef);
    return body;
  }

  @Override
  public void remove(Body body) {
    world.destroyBody(body);
  }

  @Override
  public void pin(Body a, Body b, float x, float y) {
    RevoluteJointDef joint = new RevoluteJointDef();
    joint.initialize(a, b, new Vec2(x, y));
    world.createJoint(joint);
  }

  @Override
  public float raycast(float fromX, float fromY, float toX, float toY) {
    nearest = 1;
    world.raycast(closest, from.set(fromX, fromY), to.set(toX, toY));
    return nearest;
  }

  @Override
  public void step() {
    world.step(Side.DT, VELOCITY_ITERATIONS, POSITION_ITERATIONS);
    for (Body body = world.getBodyList(); body != null; body = body.getNext()) {
      float[] pose = (float[]) body.getUserData();
      pose[0] = body.getPosition().x;
      pose[1] = body.getPosition().y;
      pose[2] = body.getAngle();
    }
  }

  @Override
  public float x(Body body) {
    return ((float[]) body.getUserData())[0];
  }

  @Override
  public float y(Body body) {
    return ((float[]) body.getUserData())[1];
  }

  @Override
  public float speedSquared(Body body) {
    return body.getLinearVelocity().lengthSquared();
  }

  @Override
  public boolean isAwake(Body body) {
    return body.isAwake();
  }
}
