package dev.bough.physics.internal;

/**
 * Decides whether sharing a step among threads pays just now, by trying both ways from time to
 * time. It does not when the other cores are busy or far away. The clock is safe to use here,
 * because results do not depend on the choice.
 */
final class Pace {
  private static final int STEPS_A_TRIAL = 6;
  private static final int SHORTEST_WAIT = 2;
  private static final int LONGEST_WAIT = 64;

  // What the last trial of the usual way, and of the other, took for each unit of load.
  private double usualCost;
  private double otherCost = Double.MAX_VALUE;
  private boolean usuallyShares;
  private boolean tryingOther;
  private int wait = SHORTEST_WAIT;
  private int trialsLeft = 1;
  private int steps;
  private double cost;

  boolean shares() {
    return usuallyShares != tryingOther;
  }

  void record(long nanos, int load) {
    // The first step of a trial goes on starting threads and refilling caches.
    cost += steps++ == 0 ? 0 : (double) nanos / load;
    if (steps < STEPS_A_TRIAL) {
      return;
    }
    if (!tryingOther) {
      usualCost = cost;
      tryingOther = --trialsLeft <= 0 || (usuallyShares && cost > 1.2 * otherCost);
    } else {
      boolean better = cost < usualCost * (usuallyShares ? 1 : 0.9);
      usuallyShares ^= better;
      otherCost = better ? usualCost : cost;
      wait = better ? SHORTEST_WAIT : Math.min(LONGEST_WAIT, 2 * wait);
      trialsLeft = wait;
      tryingOther = false;
    }
    steps = 0;
    cost = 0;
  }
}
