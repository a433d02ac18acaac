package dev.bough.fruitcatch.view;

import dev.bough.render.text.Label;

/** A label that shows a number, and swells when that grows as time goes forwards. */
final class Counter {
  private final Label label;
  private final String prefix;
  private int shown = -1;
  private long shownAt = Long.MAX_VALUE;

  Counter(Label label, String prefix) {
    this.label = label;
    this.prefix = prefix;
  }

  void show(int number) {
    if (number != shown) {
      label.text(prefix + number);
      long now = label.node().scene().ticks();
      if (number > shown && now > shownAt) {
        Motions.pop(label.node(), 1.4f);
      }
      shown = number;
      shownAt = now;
    }
  }

  /** Shows a number only from 2 on, as for a multiplier. */
  void showIfMany(int number) {
    show(number);
    label.node().setVisible(number > 1);
  }
}
