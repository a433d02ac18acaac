package dev.bough.benchmarks.frame;

import com.artemis.Aspect;
import com.artemis.BaseEntitySystem;
import com.artemis.Component;
import com.artemis.ComponentMapper;
import com.artemis.utils.IntBag;
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.graphics.g2d.BitmapFontCache;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.math.Affine2;
import dev.bough.benchmarks.gdx.GdxScreen;
import dev.bough.benchmarks.gdx.Pose;

/** The peer's drawing: scenery, then fruit, each culled by its bounding circle, then the score. */
@SuppressWarnings("NullAway.Init") // Artemis injects the mappers and the system.
final class GdxDrawSystem extends BaseEntitySystem {
  public static final class Look extends Component {
    final TextureRegion region;
    final float width;
    final float height;
    final float radius;

    /** Artemis requires this constructor. */
    public Look() {
      this(new TextureRegion(), 0, 0);
    }

    Look(TextureRegion region, float width, float height) {
      this.region = region;
      this.width = width;
      this.height = height;
      radius = (float) Math.sqrt(width * width + height * height) / 2;
    }
  }

  private static final float FRUIT_SIZE = 2 * Orchard.FRUIT_RADIUS;

  private final Affine2 corner = new Affine2();
  private final StringBuilder text = new StringBuilder();
  private final BitmapFontCache label;
  private final GdxScreen screen;
  private final float reachX;
  private final float reachY;
  ComponentMapper<Pose> poses;
  ComponentMapper<Look> looks;
  GdxFruitSystem fruitSystem;

  GdxDrawSystem(GdxScreen screen, Field field) {
    super(Aspect.all(Pose.class, Look.class));
    this.screen = screen;
    screen.show(field.width(), field.height());
    reachX = field.width() / 2;
    reachY = field.height() / 2;
    label = new BitmapFontCache(new BitmapFont(), false);
    label.getFont().getData().setScale(0.15f);
  }

  @Override
  protected void begin() {
    screen.begin();
  }

  // A loop of its own, since the one in IteratingSystem is shared by too many systems to inline.
  @Override
  protected void processSystem() {
    IntBag entities = getEntityIds();
    int[] ids = entities.getData();
    for (int i = 0, count = entities.size(); i < count; i++) {
      process(ids[i]);
    }
  }

  private void process(int entity) {
    Look look = looks.get(entity);
    draw(look.region, look.width, look.height, look.radius, poses.get(entity).world);
  }

  @Override
  protected void end() {
    IntBag entities = fruitSystem.getEntityIds();
    for (int i = 0; i < entities.size(); i++) {
      GdxFruitSystem.Fruit fruit = fruitSystem.fruits.get(entities.get(i));
      draw(fruit.region, FRUIT_SIZE, FRUIT_SIZE, Orchard.FRUIT_RADIUS, fruit.world);
    }
    text.setLength(0);
    label.setText(text.append("Score ").append(fruitSystem.score), 0, 0);
    label.draw(screen.batch());
    screen.end();
  }

  private void draw(TextureRegion region, float width, float height, float radius, Affine2 pose) {
    if (Math.abs(pose.m02) <= reachX + radius && Math.abs(pose.m12) <= reachY + radius) {
      screen
          .batch()
          .draw(region, width, height, corner.set(pose).translate(-width / 2, -height / 2));
    }
  }
}
