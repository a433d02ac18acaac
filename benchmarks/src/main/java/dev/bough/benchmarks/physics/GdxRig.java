package dev.bough.benchmarks.physics;

import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.physics.box2d.Body;
import com.badlogic.gdx.physics.box2d.BodyDef;
import com.badlogic.gdx.physics.box2d.Box2D;
import com.badlogic.gdx.physics.box2d.CircleShape;
import com.badlogic.gdx.physics.box2d.FixtureDef;
import com.badlogic.gdx.physics.box2d.PolygonShape;
import com.badlogic.gdx.physics.box2d.RayCastCallback;
import com.badlogic.gdx.physics.box2d.World;
import com.badlogic.gdx.physics.box2d.joints.RevoluteJointDef;
import com.badlogic.gdx.utils.Array;
import com.badlogic.gdx.utils.GdxNativesLoader;
import dev.bough.benchmarks.harness.Side;

/** libGDX's native Box2D, with no contact filter and one native call for each pose. */
final class GdxRig implements Rig<Body> {
  private final World world;
  private final CircleShape circle;
  private final PolygonShape box;
  private final Array<Body> bodies = new Array<>(false, 16);
  private final BodyDef bodyDef = new BodyDef();
  private final FixtureDef fixtureDef = new FixtureDef();
  private float nearest;
  private final RayCastCallback closest = (fixture, point, normal, fraction) -> nearest = fraction;

  GdxRig(float gravity) {
    GdxNativesLoader.load();
    Box2D.init();
    world = new World(new Vector2(0, gravity), true);
    world.setContactFilter(null);
    circle = new CircleShape();
    box = new PolygonShape();
  }

  @Override
  public Body add(Thing thing, float x, float y, float velocityX, float velocityY) {
    bodyDef.type = thing.dynamic() ? BodyDef.BodyType.DynamicBody : BodyDef.BodyType.StaticBody;
    bodyDef.position.set(x, y);
    bodyDef.linearVelocity.set(velocityX, velocityY);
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
    body.setUserData(new float[4]);
    bodies.add(body);
    return body;
  }

  @Override
  public void remove(Body body) {
    bodies.removeValue(body, true);
    world.destroyBody(body);
  }

  @Override
  public void pin(Body a, Body b, float x, float y) {
    RevoluteJointDef joint = new RevoluteJointDef();
    joint.initialize(a, b, new Vector2(x, y));
    world.createJoint(joint);
  }

  @Override
  public float raycast(float fromX, float fromY, float toX, float toY) {
    nearest = 1;
    world.rayCast(closest, fromX, fromY, toX, toY);
    return nearest;
  }

  @Override
  public void step() {
    world.step(Side.DT, VELOCITY_ITERATIONS, POSITION_ITERATIONS);
    for (int i = 0; i < bodies.size; i++) {
      Body body = bodies.get(i);
      System.arraycopy(body.getTransform().vals, 0, body.getUserData(), 0, 4);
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
    return body.getLinearVelocity().len2();
  }

  @Override
  public boolean isAwake(Body body) {
    return body.isAwake();
  }

  @Override
  public void close() {
    circle.dispose();
    box.dispose();
    world.dispose();
  }
}
