package dev.bough.physics.internal;

import static dev.bough.physics.internal.ContactRows.APPROACH;
import static dev.bough.physics.internal.ContactRows.ARM_A;
import static dev.bough.physics.internal.ContactRows.ARM_B;
import static dev.bough.physics.internal.ContactRows.FLOATS;
import static dev.bough.physics.internal.ContactRows.IMPULSE;
import static dev.bough.physics.internal.ContactRows.INTS;
import static dev.bough.physics.internal.ContactRows.NX;
import static dev.bough.physics.internal.ContactRows.NY;
import static dev.bough.physics.internal.ContactRows.POINT;
import static dev.bough.physics.internal.ContactRows.POINTS;
import static dev.bough.physics.internal.ContactRows.SLIDE_ARM_A;
import static dev.bough.physics.internal.ContactRows.SLIDE_ARM_B;
import static dev.bough.physics.internal.ContactRows.SLOT_A;
import static dev.bough.physics.internal.ContactRows.SLOT_B;
import static dev.bough.physics.internal.ContactRows.SURFACE_SPEED;
import static dev.bough.physics.internal.ContactRows.TOTAL;
import static dev.bough.physics.internal.ContactRows.grip;
import static dev.bough.physics.internal.ContactRows.press;
import static dev.bough.physics.internal.Floats.positive;
import static dev.bough.physics.internal.Motion.SPIN;
import static dev.bough.physics.internal.Motion.VX;
import static dev.bough.physics.internal.Motion.VY;

/** Gives impacts their bounce, and the friction that goes with it, after the last sub-step. */
final class Rebounds {
  private static final int ROUNDS = 8;

  /** A change of speed below this, in m/s, is none. */
  private static final float SETTLED = 1e-4f;

  private final ContactRows rows;
  private final Contacts contacts;
  private final Motion motion;
  private final IntList bouncing = new IntList();

  Rebounds(ContactRows rows, Contacts contacts, Motion motion) {
    this.rows = rows;
    this.contacts = contacts;
    this.motion = motion;
  }

  /** Solves the rebounds together: one by one they would lose energy, and set boxes spinning. */
  void solve() {
    bouncing.clear();
    for (int i = 0; i < rows.bounces.size(); i++) {
      if (rows.bounces.at(i) != 0) {
        bouncing.add(i);
      }
    }
    for (int round = 0; round < ROUNDS; round++) {
      int left = 0;
      for (int i = 0; i < bouncing.size(); i++) {
        int row = bouncing.at(i);
        if (rebound(row) > SETTLED || !contacts.isLone(rows.contactOfRow.at(row))) {
          bouncing.ints[left++] = row;
        }
      }
      bouncing.resize(left);
    }
  }

  /** Returns by about how much it changed the speeds. */
  private float rebound(int row) {
    float[] f = rows.floats;
    float[] v = motion.now;
    int k = row * FLOATS;
    int a = rows.ints[row * INTS + SLOT_A];
    int b = rows.ints[row * INTS + SLOT_B];
    int c = rows.contactOfRow.at(row) * Contacts.FLOATS;
    float bounce = contacts.floats[c + Contacts.BOUNCE];
    float nx = f[k + NX];
    float ny = f[k + NY];
    float load = 0;
    float change = 0;
    for (int p = k; p < k + rows.ints[row * INTS + POINTS] * POINT; p += POINT) {
      if (f[p + TOTAL] > 0) {
        float parting = (v[b + VX] - v[a + VX]) * nx + (v[b + VY] - v[a + VY]) * ny;
        float speed = parting + v[b + SPIN] * f[p + ARM_B] - v[a + SPIN] * f[p + ARM_A];
        float press = press(f, p, speed - bounce * f[p + APPROACH], 1, 1);
        contacts.floats[c + Contacts.TOTAL] += press;
        motion.push(a, -press * nx, -press * ny, -press * f[p + ARM_A]);
        motion.push(b, press * nx, press * ny, press * f[p + ARM_B]);
        change += Math.abs(press);
        load += f[p + IMPULSE] - f[p + TOTAL];
      }
    }
    float sliding =
        ((v[b + VX] - v[a + VX]) * ny - (v[b + VY] - v[a + VY]) * nx - f[k + SURFACE_SPEED])
            + (v[b + SPIN] * f[k + SLIDE_ARM_B] - v[a + SPIN] * f[k + SLIDE_ARM_A]);
    float slide = grip(f, k, sliding, positive(load));
    motion.push(a, -slide * ny, slide * nx, -slide * f[k + SLIDE_ARM_A]);
    motion.push(b, slide * ny, -slide * nx, slide * f[k + SLIDE_ARM_B]);
    return (change + Math.abs(slide)) * (v[a + Motion.MASS] + v[b + Motion.MASS]);
  }
}
