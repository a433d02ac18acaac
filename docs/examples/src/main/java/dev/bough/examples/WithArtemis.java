package dev.bough.examples;

import com.artemis.Component;
import com.artemis.ComponentMapper;
import com.artemis.annotations.All;
import com.artemis.systems.IteratingSystem;
import dev.bough.core.scene.Node;
import dev.bough.core.scene.Scene;
import dev.bough.core.scene.TransformSystem;

/** An Artemis system, unchanged, in a scene. */
public final class WithArtemis {
  private WithArtemis() {}

  /** A plain Artemis component. */
  public static final class Fuse extends Component {
    public float seconds = 1;
  }

  /** A plain Artemis system. */
  @All(Fuse.class)
  @SuppressWarnings("NullAway.Init") // Artemis injects the mapper.
  public static final class Burning extends IteratingSystem {
    ComponentMapper<Fuse> fuses;

    @Override
    protected void process(int entity) {
      fuses.get(entity).seconds -= world.getDelta();
      if (fuses.get(entity).seconds < 0.01f) {
        world.delete(entity);
      }
    }
  }

  public static void main(String[] args) {
    Scene scene = Scene.builder().fixed(new Burning()).fixed(new TransformSystem()).build();
    Node bomb = scene.spawn("bomb").add(new Fuse());
    while (bomb.isAlive()) {
      scene.tick();
    }
    System.out.println("The bomb went off on tick " + scene.ticks());
  }
}
