package dev.bough.benchmarks.physics;

import dev.bough.benchmarks.harness.Layout;
import dev.bough.benchmarks.harness.Outcome;
import dev.bough.benchmarks.harness.Peer;
import dev.bough.benchmarks.harness.Side;
import dev.bough.benchmarks.harness.Timing;
import dev.bough.benchmarks.harness.Workload;
import java.util.List;

/** 300 steps of one scene from its start, on Bough, jbox2d and gdx-box2d. */
abstract class PhysicsWorkload implements Workload {
  private final String name;
  private final float gravity;
  private final List<Integer> sizes;

  PhysicsWorkload(String name, float gravity, Integer... sizes) {
    this.name = name;
    this.gravity = gravity;
    this.sizes = List.of(sizes);
  }

  abstract <B> Arena<B> build(Rig<B> rig, Layout layout);

  /** Checks what is particular to the scene. */
  abstract void checkResult(Layout layout, Outcome engine, Outcome peer);

  @Override
  public final String name() {
    return name;
  }

  @Override
  public final List<Integer> sizes() {
    return sizes;
  }

  @Override
  public final Timing timing() {
    return Timing.fromStart(300);
  }

  @Override
  public final Side engine(Layout layout) {
    return build(new BoughRig(gravity), layout);
  }

  @Override
  public final List<Peer> peers() {
    return List.of(
        new Peer("jbox2d", layout -> build(new Jbox2dRig(gravity), layout)),
        new Peer("gdx-box2d", layout -> build(new GdxRig(gravity), layout)));
  }

  @Override
  public final void check(Layout layout, Outcome engine, Outcome peer) {
    engine.requireClose("bodies", peer, 0);
    engine.requireBetween("escaped", 0, 0);
    checkResult(layout, engine, peer);
  }

  /** Requires the mean heights to agree within a fraction, or within a distance if that is more. */
  static void requireSameHeight(Outcome engine, Outcome peer, double fraction, double distance) {
    double height = peer.get("meanHeight");
    double room = Math.max(distance, fraction * height);
    engine.requireBetween("meanHeight", height - room, height + room);
  }
}
