package dev.bough.physics.internal;

/** How two colliders met, in world coordinates. A sensor has no points. */
public final class Touch {
  public static final int SENSOR_A = 1;
  public static final int SENSOR_B = 2;

  public int colliderA;
  public int colliderB;

  /** Which of the two are sensors. */
  public int sensors;

  public int pointCount;

  /** Pairs of x and y. */
  public final float[] points = new float[4];

  public float normalX;
  public float normalY;
  public float speed;
  public float impulse;
}
