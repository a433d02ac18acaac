package dev.bough.physics;

import dev.bough.core.state.StateReader;
import dev.bough.core.state.StateWriter;

/** What a game has asked of a body, apart from its shapes and their material. */
final class BodySettings {
  BodyType type = BodyType.FIXED;
  int flags;

  /** The total mass, or 0 to take it from the shapes. */
  float mass;

  float gravityScale = 1;
  float damping;
  float spinDamping;

  // The motion of a body that is in no simulation.
  float velocityX;
  float velocityY;
  float spin;

  /** Whether the simulation has yet to hear of a change to the body or its shapes. */
  boolean edited;

  void writeState(StateWriter out) {
    out.putObject(type);
    out.putInt(flags);
    out.putFloat(mass);
    out.putFloat(gravityScale);
    out.putFloat(damping);
    out.putFloat(spinDamping);
    out.putFloat(velocityX);
    out.putFloat(velocityY);
    out.putFloat(spin);
    out.putBoolean(edited);
  }

  void readState(StateReader in) {
    type = in.getObject(BodyType.class);
    flags = in.getInt();
    mass = in.getFloat();
    gravityScale = in.getFloat();
    damping = in.getFloat();
    spinDamping = in.getFloat();
    velocityX = in.getFloat();
    velocityY = in.getFloat();
    spin = in.getFloat();
    edited = in.getBoolean();
  }
}
