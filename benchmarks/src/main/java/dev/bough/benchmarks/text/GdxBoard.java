package dev.bough.benchmarks.text;

import com.artemis.Aspect;
import com.artemis.Component;
import com.artemis.ComponentMapper;
import com.artemis.World;
import com.artemis.WorldConfiguration;
import com.artemis.systems.IteratingSystem;
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.graphics.g2d.BitmapFontCache;
import dev.bough.benchmarks.art.Art;
import dev.bough.benchmarks.gdx.GdxScreen;
import java.util.ArrayList;
import java.util.List;

/** An Artemis entity with a BitmapFontCache for each label, in libGDX's own kerned bitmap font. */
final class GdxBoard implements Board {
  @SuppressWarnings("NullAway.Init") // Artemis requires a constructor with no argument.
  public static final class Sign extends Component {
    BitmapFontCache cache;
    float x;
    float y;
  }

  @SuppressWarnings("NullAway.Init") // Artemis injects the mapper.
  private final class SignSystem extends IteratingSystem {
    ComponentMapper<Sign> mapper;

    SignSystem() {
      super(Aspect.all(Sign.class));
    }

    @Override
    protected void process(int entity) {
      mapper.get(entity).cache.draw(screen.batch());
    }
  }

  private final GdxScreen screen = GdxScreen.stubbed();
  private final BitmapFont font = new BitmapFont();
  private final World world = new World(new WorldConfiguration().setSystem(new SignSystem()));
  private final List<Sign> signs = new ArrayList<>();

  GdxBoard() {
    screen.show(Art.WIDTH, Art.HEIGHT);
  }

  @Override
  public void add(float x, float y) {
    Sign sign = world.edit(world.create()).create(Sign.class);
    sign.cache = font.newFontCache();
    sign.x = x;
    sign.y = y;
    signs.add(sign);
  }

  @Override
  public void setText(int label, CharSequence text) {
    Sign sign = signs.get(label);
    sign.cache.setText(text, sign.x, sign.y);
  }

  @Override
  public void draw() {
    screen.begin();
    world.process();
    screen.end();
  }

  // libGDX makes an empty quad for a space.
  @Override
  public int inkedQuads(int spaces) {
    return screen.stubbedSprites() - spaces;
  }
}
