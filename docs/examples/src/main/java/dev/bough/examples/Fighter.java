package dev.bough.examples;

import com.artemis.Component;
import dev.bough.core.behaviour.Buff;
import dev.bough.core.behaviour.Buffs;
import dev.bough.core.event.OnEvent;
import dev.bough.core.scene.Node;
import dev.bough.core.scene.Scene;

/** Buffs as state objects. None of these classes knows of the others. */
public final class Fighter {
  private Fighter() {}

  enum Element {
    STEEL,
    THUNDER
  }

  record Hurt(Element element, int damage) {}

  static final class Health extends Component {
    int points = 10_000;

    @OnEvent
    void hurt(Hurt hurt) {
      points -= hurt.damage();
    }
  }

  static final class Bleeding extends Buff {
    @OnEvent
    void hurt(Hurt hurt) {
      node().get(Health.class).points -= 100;
    }
  }

  static final class Electric extends Buff {
    @OnEvent
    void hurt(Hurt hurt) {
      if (hurt.element() == Element.THUNDER) {
        node().get(Health.class).points -= 200;
      }
    }
  }

  static final class Poisoning extends Buff {
    @Override
    protected float duration() {
      return 5;
    }

    @Override
    protected int maxStacks() {
      return 3;
    }

    @Override
    protected void onExpire() {
      System.out.println("The poison wears off");
    }

    @OnEvent
    void hurt(Hurt hurt) {
      node().get(Health.class).points -= 300 * stacks();
    }
  }

  public static void main(String[] args) {
    Scene scene = Scene.builder().build();
    Node fighter = scene.spawn("fighter").add(new Health());
    Buffs.of(fighter)
        .apply(new Bleeding())
        .apply(new Electric())
        .apply(new Poisoning())
        .apply(new Poisoning());

    strike(fighter, new Hurt(Element.THUNDER, 50));
    strike(fighter, new Hurt(Element.STEEL, 50));
    while (Buffs.of(fighter).has(Poisoning.class)) {
      scene.tick();
    }
    strike(fighter, new Hurt(Element.STEEL, 50));
  }

  private static void strike(Node fighter, Hurt hurt) {
    int before = fighter.get(Health.class).points;
    fighter.send(hurt);
    int extra = before - fighter.get(Health.class).points - hurt.damage();
    System.out.println(hurt.element() + " costs " + extra + " extra");
  }
}
