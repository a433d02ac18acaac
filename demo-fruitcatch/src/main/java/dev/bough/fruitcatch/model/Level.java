package dev.bough.fruitcatch.model;

import dev.bough.fruitcatch.model.SpecialFruit.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * The crop and the weather of one level.
 *
 * @param number its place in a round, from 1
 * @param interval the seconds from one fruit to the next
 * @param wind how far a supple branch swings each way, in radians
 */
public record Level(
    int number,
    int apples,
    int oranges,
    int pears,
    int plums,
    int rotten,
    float interval,
    float wind) {
  /** The levels of a round, in order. */
  public static final List<Level> ALL =
      List.of(
          new Level(1, 7, 2, 1, 0, 0, 1.5f, 0.07f),
          new Level(2, 6, 4, 1, 1, 2, 1.25f, 0.11f),
          new Level(3, 7, 5, 1, 1, 3, 1.05f, 0.14f),
          new Level(4, 7, 7, 1, 1, 4, 0.88f, 0.17f),
          new Level(5, 8, 8, 1, 2, 5, 0.72f, 0.2f));

  /** Returns new fruit, in a new list. */
  List<Fruit> crop() {
    List<Fruit> crop = new ArrayList<>();
    Stream.generate(Apple::new).limit(apples).forEach(crop::add);
    Stream.generate(Orange::new).limit(oranges).forEach(crop::add);
    Stream.generate(() -> new SpecialFruit(Kind.PEAR)).limit(pears).forEach(crop::add);
    Stream.generate(() -> new SpecialFruit(Kind.PLUM)).limit(plums).forEach(crop::add);
    Stream.generate(() -> new SpecialFruit(Kind.ROTTEN)).limit(rotten).forEach(crop::add);
    return crop;
  }
}
