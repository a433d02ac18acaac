package dev.bough.examples.bulk;

import dev.bough.core.scene.Columns;

/** Where each enemy of the {@link Crowd} is, and where it wants to go. */
final class Enemies extends Columns {
  float[] x = {};
  float[] y = {};
  float[] speedX = {};
  float[] speedY = {};
}
