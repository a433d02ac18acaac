package dev.bough.benchmarks.text;

import com.google.auto.service.AutoService;
import dev.bough.benchmarks.harness.Layout;
import dev.bough.benchmarks.harness.Outcome;
import dev.bough.benchmarks.harness.Peer;
import dev.bough.benchmarks.harness.Side;
import dev.bough.benchmarks.harness.Workload;
import java.util.List;

/** Takes labels, a tenth of them changed, from text to a filled buffer, with draw calls stubbed. */
@AutoService(Workload.class)
public final class Text implements Workload {
  @Override
  public String name() {
    return "text";
  }

  @Override
  public List<Integer> sizes() {
    return List.of(500);
  }

  @Override
  public Side engine(Layout layout) {
    return new BoardSide(new BoughBoard(), layout);
  }

  @Override
  public List<Peer> peers() {
    return List.of(new Peer("libgdx", layout -> new BoardSide(new GdxBoard(), layout)));
  }

  @Override
  public void check(Layout layout, Outcome engine, Outcome peer) {
    engine.requireClose("glyphs", peer, 0);
  }
}
