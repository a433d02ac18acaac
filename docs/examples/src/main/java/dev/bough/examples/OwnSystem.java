package dev.bough.examples;

import com.artemis.Component;
import dev.bough.core.scene.Node;
import dev.bough.core.scene.Scene;
import dev.bough.core.scene.SceneComponent;
import dev.bough.core.scene.SceneSystem;

/** Components and systems of one's own: a visitor, the upcast, a query and a lifecycle. */
public final class OwnSystem {
  private OwnSystem() {}

  static class Plant extends SceneComponent {
    interface Visitor {
      void apply2Plant(Plant plant);
    }

    float height;

    @Override
    public void accept(SceneSystem system) {
      if (system instanceof Plant.Visitor visitor) {
        visitor.apply2Plant(this);
      } else {
        super.accept(system);
      }
    }
  }

  static final class Bamboo extends Plant {
    interface Visitor {
      void apply2Bamboo(Bamboo bamboo);
    }

    @Override
    public void accept(SceneSystem system) {
      if (system instanceof Bamboo.Visitor visitor) {
        visitor.apply2Bamboo(this);
      } else {
        super.accept(system);
      }
    }
  }

  static final class Growth extends SceneSystem implements Plant.Visitor, Bamboo.Visitor {
    @Override
    public void apply2Plant(Plant plant) {
      plant.height += delta();
    }

    @Override
    public void apply2Bamboo(Bamboo bamboo) {
      bamboo.height += 3 * delta();
    }
  }

  static final class Water extends Component {
    float litres = 2;
  }

  static final class Census extends SceneSystem implements Plant.Visitor {
    @Override
    public void apply2Plant(Plant plant) {
      System.out.println(plant.node().path() + " is " + Math.round(plant.height) + " m high");
    }
  }

  public static void main(String[] args) {
    Scene scene = Scene.builder().fixed(new Growth()).build();
    Node garden = scene.spawn("garden");
    garden.spawn("fern").add(new Plant()).add(new Water());
    garden.spawn("bamboo").add(new Bamboo());

    for (int tick = 0; tick < 120; tick++) {
      scene.tick();
    }
    scene.traverse_visit(new Census(), garden);

    scene
        .query(Plant.class)
        .without(Water.class)
        .forEach((node, plant) -> System.out.println(node.name() + " is dry"));
    scene.query(Plant.class, Water.class).forEach((plant, water) -> water.litres -= plant.height);

    scene.onRemoved(Plant.class, (node, plant) -> System.out.println(node.name() + " is gone"));
    garden.despawn();
    scene.tick();
  }
}
