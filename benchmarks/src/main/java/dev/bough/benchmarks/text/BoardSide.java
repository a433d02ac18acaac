package dev.bough.benchmarks.text;

import dev.bough.benchmarks.art.Art;
import dev.bough.benchmarks.harness.Layout;
import dev.bough.benchmarks.harness.Outcome;
import dev.bough.benchmarks.harness.Side;
import java.util.List;
import java.util.random.RandomGenerator;

/** Gives a random tenth of the labels a new number on every frame, and draws them all. */
final class BoardSide implements Side {
  private static final List<String> CAPTIONS =
      List.of("Score", "Health", "Gold", "Time left", "Level", "Ammo", "Wave", "Experience");
  private static final int MARGIN = 150;

  private final Board board;
  private final RandomGenerator random;
  private final String[] captions;
  private final StringBuilder text = new StringBuilder();
  private int spaces;

  BoardSide(Board board, Layout layout) {
    this.board = board;
    random = layout.random();
    captions = new String[layout.size()];
    for (int label = 0; label < captions.length; label++) {
      captions[label] = CAPTIONS.get(label % CAPTIONS.size()) + ": ";
      spaces += (int) captions[label].chars().filter(c -> c == ' ').count();
      board.add(
          (random.nextFloat() - 0.5f) * (Art.WIDTH - 2 * MARGIN),
          (random.nextFloat() - 0.5f) * (Art.HEIGHT - MARGIN));
      renumber(label);
    }
  }

  @Override
  public void step() {
    for (int first = 0; first < captions.length; first += 10) {
      renumber(first + random.nextInt(Math.min(10, captions.length - first)));
    }
    board.draw();
  }

  @Override
  public Outcome outcome() {
    return new Outcome().with("glyphs", board.inkedQuads(spaces));
  }

  @Override
  public void close() {
    board.close();
  }

  private void renumber(int label) {
    text.setLength(0);
    board.setText(label, text.append(captions[label]).append(random.nextInt(1_000_000)));
  }
}
