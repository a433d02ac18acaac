package dev.bough.examples.physics;

import com.artemis.Component;
import dev.bough.core.scene.Scene;
import dev.bough.core.scene.SceneComponent;
import dev.bough.core.scene.TransformSystem;
import dev.bough.physics.Body;
import dev.bough.physics.Collider;
import dev.bough.physics.Hit;
import dev.bough.physics.PhysicsSystem;
import dev.bough.physics.Queries;

/** A coin falls into a purse and a ball hits the floor, with no window. */
public final class Contacts {
  public static final class Coin extends SceneComponent {}

  public static final class Purse extends Component {
    int coins;
  }

  private Contacts() {}

  public static void main(String[] args) {
    PhysicsSystem physics = new PhysicsSystem(0, -9.8f);
    try (Scene scene = Scene.builder().fixed(physics, new TransformSystem()).build()) {
      scene.spawn("floor").at(0, -0.5f).add(Body.fixed().box(20, 1));
      scene.spawn("ball").at(-3, 5.4f).add(Body.dynamic().circle(0.5f).bounce(0.3f));
      scene.spawn("coin").at(3, 4).add(Body.dynamic().circle(0.2f)).add(new Coin());

      Collider mouth = Collider.box(1.8f, 0.5f).at(0, 0.4f).sensor();
      scene.spawn("purse").at(3, 1).add(Body.kinematic().box(2, 0.2f).add(mouth)).add(new Purse());

      listen(physics);
      for (int tick = 0; tick < 180; tick++) {
        scene.tick();
      }
      lookDown(physics.queries(), -3, 10);
    }
  }

  private static void listen(PhysicsSystem physics) {
    physics.onSensorEnter(
        Purse.class,
        Coin.class,
        (purse, coin) -> {
          coin.node().despawn();
          System.out.println("coins: " + ++purse.coins);
        });
    physics.onContactBegin(
        contact -> {
          if (contact.speed() > 5) {
            System.out.println("thud at " + Math.round(contact.speed()) + " m/s");
          }
        });
  }

  private static void lookDown(Queries queries, float x, float y) {
    Hit hit = new Hit();
    if (queries.raycast(x, y, x, y - 20, hit)) {
      System.out.println(hit.node().name() + " is " + Math.round(y - hit.y()) + " m below");
    }
  }
}
