package dev.bough.physics;

import dev.bough.physics.internal.Bodies;

/** What moves a body. */
public enum BodyType {
  /** Nothing, as with walls. Setting its Transform puts it elsewhere without pushing anything. */
  FIXED(Bodies.FIXED),

  /** Its Transform or its own velocity, as with platforms. It pushes, and nothing pushes it. */
  KINEMATIC(Bodies.KINEMATIC),

  /** Gravity, forces, contacts and joints. It writes its pose to its Transform. */
  DYNAMIC(Bodies.DYNAMIC);

  final int code;

  BodyType(int code) {
    this.code = code;
  }
}
