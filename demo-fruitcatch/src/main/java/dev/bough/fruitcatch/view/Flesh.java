package dev.bough.fruitcatch.view;

import com.artemis.Component;
import dev.bough.fruitcatch.model.Fruit;
import dev.bough.render.image.Color;

/** What a fruit leaves behind: a picture in the basket, or juice on the ground. */
final class Flesh extends Component {
  final Art art;
  final Color juice;

  Flesh(Art art, Color juice) {
    this.art = art;
    this.juice = juice;
  }

  static Flesh of(Fruit fruit) {
    return Look.of(fruit).get(Flesh.class);
  }
}
