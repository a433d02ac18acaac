package dev.bough.benchmarks.entities;

/** A plain component that Bough, Ashley and Dominion all accept. */
public final class Velocity extends com.artemis.Component
    implements com.badlogic.ashley.core.Component {
  float x;
  float y;

  Velocity(float x, float y) {
    this.x = x;
    this.y = y;
  }
}
