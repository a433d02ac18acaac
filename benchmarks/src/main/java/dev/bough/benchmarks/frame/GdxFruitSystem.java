package dev.bough.benchmarks.frame;

import com.artemis.Archetype;
import com.artemis.ArchetypeBuilder;
import com.artemis.Aspect;
import com.artemis.ComponentMapper;
import com.artemis.PooledComponent;
import com.artemis.systems.IteratingSystem;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.math.Affine2;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.physics.box2d.Body;
import com.badlogic.gdx.physics.box2d.BodyDef;
import com.badlogic.gdx.physics.box2d.Box2D;
import com.badlogic.gdx.physics.box2d.CircleShape;
import com.badlogic.gdx.physics.box2d.Contact;
import com.badlogic.gdx.physics.box2d.ContactImpulse;
import com.badlogic.gdx.physics.box2d.ContactListener;
import com.badlogic.gdx.physics.box2d.FixtureDef;
import com.badlogic.gdx.physics.box2d.Manifold;
import com.badlogic.gdx.physics.box2d.PolygonShape;
import com.badlogic.gdx.physics.box2d.Transform;
import com.badlogic.gdx.physics.box2d.World;
import dev.bough.benchmarks.harness.Side;

/**
 * The peer's physics: steps native Box2D, scores, and reads each fruit's pose in one native call.
 */
@SuppressWarnings("NullAway.Init") // Artemis injects the mapper and calls initialize.
public final class GdxFruitSystem extends IteratingSystem implements ContactListener {
  public static final class Fruit extends PooledComponent {
    final Affine2 world = new Affine2();
    Body body;
    TextureRegion region;
    boolean scored;

    @Override
    protected void reset() {
      scored = false;
    }
  }

  private static final Object BRANCH = new Object();

  private final BodyDef fruitBody = new BodyDef();
  private final FixtureDef fruitFixture = new FixtureDef();
  private final World physics;
  private Archetype archetype;
  ComponentMapper<Fruit> fruits;
  int score;

  GdxFruitSystem() {
    super(Aspect.all(Fruit.class));
    Box2D.init();
    physics = new World(new Vector2(0, Orchard.GRAVITY), true);
    physics.setContactListener(this);
    physics.setContactFilter(null); // Filters in native code, without a call into Java per pair.
    fruitBody.type = BodyDef.BodyType.DynamicBody;
    fruitBody.linearVelocity.y = Orchard.FRUIT_SPEED;
    fruitFixture.shape = new CircleShape();
    fruitFixture.shape.setRadius(Orchard.FRUIT_RADIUS);
    fruitFixture.density = 1;
    fruitFixture.friction = Orchard.FRICTION;
    fruitFixture.restitution = Orchard.BOUNCE;
  }

  @Override
  protected void initialize() {
    archetype = new ArchetypeBuilder().add(Fruit.class).build(world);
  }

  void addBranch(float x, float y, float angle) {
    BodyDef body = new BodyDef();
    body.position.set(x, y);
    body.angle = angle;
    PolygonShape box = new PolygonShape();
    box.setAsBox(Orchard.BRANCH_WIDTH / 2, Orchard.BRANCH_HEIGHT / 2);
    FixtureDef fixture = new FixtureDef();
    fixture.shape = box;
    fixture.friction = Orchard.FRICTION;
    physics.createBody(body).createFixture(fixture).setUserData(BRANCH);
    box.dispose();
  }

  int spawn(float x, float y, TextureRegion region) {
    int entity = world.create(archetype);
    Fruit fruit = fruits.get(entity);
    fruitBody.position.set(x, y);
    fruit.body = physics.createBody(fruitBody);
    fruit.body.createFixture(fruitFixture).setUserData(fruit);
    fruit.region = region;
    return entity;
  }

  void despawn(int entity) {
    physics.destroyBody(fruits.get(entity).body);
    world.delete(entity);
  }

  @Override
  protected void begin() {
    physics.step(Side.DT, 8, 3);
  }

  @Override
  protected void process(int entity) {
    Fruit fruit = fruits.get(entity);
    float[] pose = fruit.body.getTransform().vals;
    fruit.world.setToRotation(pose[Transform.COS], pose[Transform.SIN]);
    fruit.world.preTranslate(pose[Transform.POS_X], pose[Transform.POS_Y]);
  }

  @Override
  public void beginContact(Contact contact) {
    Object a = contact.getFixtureA().getUserData();
    Object b = contact.getFixtureB().getUserData();
    if (a == BRANCH || b == BRANCH) {
      Fruit fruit = (Fruit) (a == BRANCH ? b : a);
      if (!fruit.scored) {
        fruit.scored = true;
        score++;
      }
    }
  }

  @Override
  public void endContact(Contact contact) {}

  @Override
  public void preSolve(Contact contact, Manifold oldManifold) {}

  @Override
  public void postSolve(Contact contact, ContactImpulse impulse) {}

  @Override
  protected void dispose() {
    fruitFixture.shape.dispose();
    physics.dispose();
  }
}
