package dev.bough.core.save;

import com.artemis.Component;
import dev.bough.core.behaviour.Buff;
import dev.bough.core.behaviour.Buffs;
import dev.bough.core.behaviour.NodeState;
import dev.bough.core.behaviour.StateMachine;
import dev.bough.core.behaviour.Timers;
import dev.bough.core.event.OnEvent;
import dev.bough.core.layer.Adapter;
import dev.bough.core.layer.Layer;
import dev.bough.core.math.SeededRandom;
import dev.bough.core.scene.Node;
import dev.bough.core.scene.Scene;
import dev.bough.core.scene.SceneComponent;
import dev.bough.core.scene.SceneSystem;
import dev.bough.core.scene.TransformSystem;
import dev.bough.core.state.Stateful;
import dev.bough.core.state.ViewOnly;
import dev.bough.core.tween.Ease;
import dev.bough.core.tween.Tween;
import dev.bough.core.tween.Tweens;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.joml.Vector2f;

/** A small game that uses every kind of state, and edits its tree at random on every tick. */
final class Anthill {
  enum Mood {
    CALM,
    ANGRY
  }

  record Bite(int damage, Node by) {}

  static final class Ant extends SceneComponent {
    interface Visitor {
      void apply2Ant(Ant ant);
    }

    final Vector2f heading = new Vector2f(1, 0);
    final List<Node> met = new ArrayList<>();
    final Map<String, int[]> stores = new LinkedHashMap<>();
    Mood mood = Mood.CALM;
    Ant leader;
    long enemy;
    double health;
    int visits;

    Ant(double health) {
      this.health = health;
    }

    @Override
    public void accept(SceneSystem system) {
      if (system instanceof Visitor visitor) {
        visitor.apply2Ant(this);
      }
    }

    @OnEvent
    void bitten(Bite bite) {
      health -= bite.damage;
      mood = Mood.ANGRY;
      enemy = bite.by.handle();
      markChanged();
      if (health < 0) {
        node().despawn();
      }
    }
  }

  static final class Load extends Component {
    float grams;
  }

  static final class Paint extends Component implements ViewOnly {}

  static final class Venom extends Buff {
    @Override
    protected float duration() {
      return 0.3f;
    }

    @Override
    protected void update(float seconds) {
      node().get(Ant.class).health -= seconds;
    }
  }

  static final class Resting extends NodeState {
    int breaths;

    @Override
    protected void update(float seconds) {
      if (++breaths == 9) {
        machine().change(new Resting());
      }
    }
  }

  static final class Queen extends SceneSystem implements Stateful, Ant.Visitor {
    int eggs;

    @Override
    protected void update() {
      Node egg = scene().spawn("ant " + eggs++ % 5).at(eggs, 0).add(new Ant(3));
      StateMachine.of(egg).change(new Resting());
      super.update();
    }

    @Override
    public void apply2Ant(Ant ant) {
      SeededRandom random = scene().random();
      Node node = ant.node();
      Node other = random.pick(scene().query(Ant.class).nodes());
      node.transform().translate(ant.heading.x, ant.leader == null ? 0 : ant.leader.heading.y);
      switch (random.nextInt(40)) {
        case 0 -> Timers.of(other).sendAfter(0.2f, new Bite(2, node));
        case 1 -> Buffs.of(node).apply(new Venom());
        case 2 ->
            Tweens.of(node)
                .play(
                    Tween.sequence(Tween.rotateBy(1, 0.1f).ease(Ease.OUT_BACK), Tween.delay(0.1f))
                        .repeat(2));
        case 3 -> ant.leader = other.get(Ant.class);
        case 4 -> ant.met.add(other);
        case 5 -> ant.stores.computeIfAbsent(other.name(), name -> new int[2])[1]++;
        case 6 -> ant.heading.set(random.nextFloat(), random.nextFloat());
        case 7 ->
            node.setParentKeepingWorld(
                other.order() < node.order() && other.parent() == null ? other : null);
        case 8 -> node.remove(Load.class);
        case 9 -> node.add(new Load()).setName("porter").setVisible(random.nextBoolean());
        case 10 -> {
          if (scene().node(ant.enemy) != null) {
            scene().node(ant.enemy).send(new Bite(4, node));
          }
        }
        default -> {}
      }
    }
  }

  static final class Nurse extends SceneSystem implements Ant.Visitor {
    @Override
    protected boolean changedOnly() {
      return true;
    }

    @Override
    public void apply2Ant(Ant ant) {
      ant.visits++;
    }
  }

  static final class AntView implements Adapter {
    final Node shadow;

    AntView(Ant ant) {
      shadow = ant.node().add(new Paint()).spawnView("shadow").at(0, -1);
    }

    @Override
    public void dispose() {
      shadow.despawn();
    }
  }

  private Anthill() {}

  /** Builds the game. Its listeners change the simulation, as a restore must not let them. */
  static Scene scene(boolean withView) {
    Scene scene =
        Scene.builder().seed(9).fixed(new Nurse(), new Queen(), new TransformSystem()).build();
    scene.onAdded(
        Ant.class,
        (node, ant) -> node.add(new Load()).get(Ant.class).health += scene.random().nextFloat());
    scene.onRemoved(
        Ant.class,
        (node, ant) ->
            Tweens.of(scene.spawn("crumb"))
                .play(Tween.sequence(Tween.delay(0.1f), Tween.despawn())));
    if (withView) {
      scene.frameSystems().add(new Layer("view").adapt(Ant.class, AntView::new));
    }
    return scene;
  }

  static Saves saves() {
    return new Saves()
        .register("ant", Ant.class)
        .register("load", Load.class)
        .register("bite", Bite.class)
        .register("venom", Venom.class)
        .register("resting", Resting.class)
        .register("queen", Queen.class);
  }

  /** Runs some ticks, and returns the hash after each. */
  static List<Long> run(Scene scene, int ticks) {
    List<Long> hashes = new ArrayList<>();
    for (int i = 0; i < ticks; i++) {
      scene.tick();
      hashes.add(scene.hash());
    }
    return hashes;
  }
}
