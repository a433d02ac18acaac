package dev.bough.benchmarks.entities;

import com.google.auto.service.AutoService;
import dev.bough.benchmarks.harness.Layout;
import dev.bough.benchmarks.harness.Outcome;
import dev.bough.benchmarks.harness.Peer;
import dev.bough.benchmarks.harness.Side;
import dev.bough.benchmarks.harness.Workload;
import java.util.List;

/** Despawns one entity in a hundred and spawns as many, then does the work of {@link Move}. */
@AutoService(Workload.class)
public class Churn implements Workload {
  @Override
  public String name() {
    return "churn";
  }

  @Override
  public List<Integer> sizes() {
    return List.of(100_000);
  }

  @Override
  public Side engine(Layout layout) {
    return side(BoughMovers::new, layout);
  }

  @Override
  public List<Peer> peers() {
    return List.of(
        new Peer("artemis", layout -> side(ArtemisMovers::new, layout)),
        new Peer("dominion", layout -> side(DominionMovers::new, layout)));
  }

  @Override
  public void check(Layout layout, Outcome engine, Outcome peer) {
    MoversSide.check(engine, peer);
  }

  static Side side(MoversSide.Engine engine, Layout layout) {
    return new MoversSide(engine, layout, Math.max(1, layout.size() / 100));
  }
}
