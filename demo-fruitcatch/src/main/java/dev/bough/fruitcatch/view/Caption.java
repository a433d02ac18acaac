package dev.bough.fruitcatch.view;

import dev.bough.core.math.Trig;
import dev.bough.core.scene.Node;
import dev.bough.render.image.Color;
import dev.bough.render.text.Label;
import java.util.ArrayList;
import java.util.List;

/** Bold text with a dark rim, which can be read against anything. */
final class Caption {
  private static final int RIM_COPIES = 8;

  private final Node node;
  private final List<Label> labels = new ArrayList<>();

  Caption(Node parent, float x, float y, float size, Color colour) {
    node = parent.spawn("caption").at(x, y);
    for (int i = 0; i < RIM_COPIES; i++) {
      float angle = i * Trig.TAU / RIM_COPIES;
      float rim = 0.07f * size;
      add(rim * Trig.cos(angle), rim * (Trig.sin(angle) - 0.4f), size, Palette.INK);
    }
    add(0, 0, size, colour);
  }

  void setText(String text) {
    labels.forEach(label -> label.text(text));
  }

  Node node() {
    return node;
  }

  private void add(float x, float y, float size, Color colour) {
    Label label = Signs.label("", size, colour);
    node.spawn().at(x, y).add(label);
    labels.add(label);
  }
}
