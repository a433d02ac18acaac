package dev.bough.fruitcatch.states;

import dev.bough.core.input.Key;
import dev.bough.core.loop.Game;
import dev.bough.core.scene.Scene;
import dev.bough.fruitcatch.bodies.Creator;
import dev.bough.fruitcatch.bodies.Destroyer;
import dev.bough.fruitcatch.model.Basket;
import dev.bough.fruitcatch.model.Fruit;
import dev.bough.fruitcatch.model.Ground;
import dev.bough.fruitcatch.model.Orchard;
import dev.bough.fruitcatch.model.Ripening;
import dev.bough.fruitcatch.model.Tally;
import dev.bough.fruitcatch.view.Animator;
import dev.bough.fruitcatch.view.Effects;
import dev.bough.fruitcatch.view.Hud;
import dev.bough.physics.PhysicsSystem;
import java.util.Objects;

/** One round, which lasts until all the fruit has landed. */
public final class Play extends OrchardState {
  private final Tally tally = new Tally();
  private final Basket basket;
  private final Effects effects;

  /** Makes a new round of a session. */
  public Play(Session session) {
    super(session);
    showOrchard();
    Scene scene = scene();
    scene.spawn("tally").add(tally);
    basket = Objects.requireNonNull(scene.find("/basket")).get(Basket.class);

    PhysicsSystem physics = new PhysicsSystem(0, -Orchard.GRAVITY);
    physics.onSensorEnter(Basket.class, Fruit.class, (unused, fruit) -> fruit.landInBasket(tally));
    physics.onContactBegin(Ground.class, Fruit.class, (unused, fruit) -> fruit.landOnGround(tally));

    effects = new Effects(basket);
    scene.onRemoved(effects);
    scene
        .fixedSystems()
        .add(new Steering(camera))
        .add(new Ripening())
        .add(new Creator())
        .add(physics)
        .add(new Destroyer())
        .add(new Hud(scene))
        .add(new Animator());
  }

  /** Returns the player's basket. */
  public Basket basket() {
    return basket;
  }

  @Override
  public void update(Game game) {
    super.update(game);
    session.setScore(tally.score());
    if (tally.landed() == Orchard.CROP && !effects.isBusy()) {
      game.states().push(new GameOver(session, tally));
    } else if (game.input().justPressed(Key.ESCAPE) || game.input().justPressed(Key.P)) {
      game.states().push(new Pause(session));
    }
  }
}
