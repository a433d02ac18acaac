package dev.bough.core.scene;

import com.artemis.Component;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Components and systems of the kind that a user writes. */
public final class Orchard {
  private Orchard() {}

  public static class Solid extends SceneComponent {
    public interface Visitor {
      void apply2Solid(Solid solid);
    }

    @Override
    public void accept(SceneSystem system) {
      if (system instanceof Solid.Visitor visitor) {
        visitor.apply2Solid(this);
      } else {
        super.accept(system);
      }
    }

    void touch() {
      markChanged();
    }
  }

  public static class Fruit extends Solid {
    public interface Visitor {
      void apply2Fruit(Fruit fruit);
    }

    @Override
    public void accept(SceneSystem system) {
      if (system instanceof Fruit.Visitor visitor) {
        visitor.apply2Fruit(this);
      } else {
        super.accept(system);
      }
    }
  }

  public static final class Apple extends Fruit {
    public interface Visitor {
      void apply2Apple(Apple apple);
    }

    @Override
    public void accept(SceneSystem system) {
      if (system instanceof Apple.Visitor visitor) {
        visitor.apply2Apple(this);
      } else {
        super.accept(system);
      }
    }
  }

  public static final class Orange extends Fruit {}

  public static final class Branch extends Solid {}

  public static final class Weight extends Component {
    public float kilograms;

    public Weight() {}

    Weight(float kilograms) {
      this.kilograms = kilograms;
    }
  }

  public static final class Rotten extends Component {}

  /** Notes each solid that it visits, and then does something with it. */
  static class Solids extends SceneSystem implements Solid.Visitor {
    final List<Solid> visited = new ArrayList<>();
    Consumer<Solid> action = solid -> {};

    @Override
    public void apply2Solid(Solid solid) {
      visited.add(solid);
      action.accept(solid);
    }

    /** Returns the names of the nodes visited since the last call. */
    List<String> take() {
      List<String> names = visited.stream().map(solid -> solid.node().name()).toList();
      visited.clear();
      return names;
    }
  }

  static final class ChangedSolids extends Solids {
    @Override
    protected boolean changedOnly() {
      return true;
    }
  }
}
