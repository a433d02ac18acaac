package dev.bough.benchmarks.sprites;

import com.artemis.Aspect;
import com.artemis.Component;
import com.artemis.ComponentMapper;
import com.artemis.World;
import com.artemis.WorldConfiguration;
import com.artemis.systems.IteratingSystem;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.math.MathUtils;
import dev.bough.benchmarks.gdx.GdxScreen;
import dev.bough.benchmarks.harness.Side;
import org.joml.Vector3f;

/**
 * Artemis and SpriteBatch. It does not cull, sort, tint or keep a world matrix, since this scene
 * needs none of them.
 */
@SuppressWarnings("NullAway.Init") // Artemis injects the mappers.
final class GdxSwarm implements Swarm {
  public static final class Place extends Component {
    float x;
    float y;
    float angle;
  }

  public static final class Look extends Component {
    TextureRegion region;
    float width = 1;
    float height = 1;
  }

  private static final class Movement extends IteratingSystem {
    ComponentMapper<Place> places;
    ComponentMapper<Motion> motions;

    Movement() {
      super(Aspect.all(Place.class, Motion.class));
    }

    @Override
    protected void process(int entity) {
      Place place = places.get(entity);
      Motion motion = motions.get(entity);
      motion.bounce(place.x, place.y);
      place.x += motion.x * Side.DT;
      place.y += motion.y * Side.DT;
      place.angle += motion.spin * Side.DT;
    }
  }

  private static final class Drawing extends IteratingSystem {
    private final SpriteBatch batch;
    ComponentMapper<Place> places;
    ComponentMapper<Look> looks;

    Drawing(SpriteBatch batch) {
      super(Aspect.all(Place.class, Look.class));
      this.batch = batch;
    }

    @Override
    protected void process(int entity) {
      Place place = places.get(entity);
      Look look = looks.get(entity);
      float pivotX = look.width / 2;
      float pivotY = look.height / 2;
      float left = place.x - pivotX;
      float bottom = place.y - pivotY;
      float degrees = place.angle * MathUtils.radDeg;
      batch.draw(look.region, left, bottom, pivotX, pivotY, look.width, look.height, 1, 1, degrees);
    }
  }

  private final Movement movement = new Movement();
  private final GdxScreen screen;
  private final TextureRegion[] regions;
  private final World world;

  GdxSwarm(GdxScreen screen, int size, int images) {
    this.screen = screen;
    screen.show(Motion.VIEW_WIDTH, Motion.VIEW_HEIGHT);
    regions = new TextureRegion[images];
    for (int image = 0; image < images; image++) {
      regions[image] = screen.atlas(image, 1)[0];
    }
    world =
        new World(
            new WorldConfiguration()
                .expectedEntityCount(size)
                .setSystem(movement)
                .setSystem(new Drawing(screen.batch())));
  }

  @Override
  public void add(int sprite, int image, float x, float y, float angle, Motion motion) {
    Place place = new Place();
    place.x = x;
    place.y = y;
    place.angle = angle;
    Look look = new Look();
    look.region = regions[image];
    world.edit(world.create()).add(place).add(motion).add(look);
  }

  @Override
  public void update() {
    screen.begin();
    world.process();
    screen.end();
  }

  @Override
  public Vector3f pose(int sprite, Vector3f out) {
    Place place = movement.places.get(sprite);
    return out.set(place.x, place.y, place.angle);
  }

  @Override
  public int buffered() {
    return screen.stubbedSprites();
  }
}
