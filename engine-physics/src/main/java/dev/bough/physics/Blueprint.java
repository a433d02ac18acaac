package dev.bough.physics;

import dev.bough.core.state.Constant;
import dev.bough.physics.internal.Bodies;
import dev.bough.physics.internal.JointTable;
import dev.bough.physics.internal.Simulation;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * What only the tables know and a game would miss, in a form that does not depend on their layout.
 * Every save has one, so that a release with other tables can build the simulation again. Shapes
 * and settings are in the bodies themselves, and poses in the scene.
 *
 * @param motions for each body: its velocity x and y, its spin, its force x and y, and its torque
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record Blueprint(
    float gravityX, float gravityY, List<Body> bodies, float[] motions, List<JointPlan> joints)
    implements Constant {
  private static final int[] MOTION = {
    Bodies.VX, Bodies.VY, Bodies.SPIN, Bodies.FORCE_X, Bodies.FORCE_Y, Bodies.TORQUE
  };

  Blueprint {
    if (motions.length != MOTION.length * bodies.size()) {
      throw new IllegalArgumentException("There must be one motion for each body.");
    }
  }

  static Blueprint of(Links links) {
    Simulation simulation = links.simulation;
    List<Body> bodies = new ArrayList<>();
    links.byId.forEach(
        (link, id) -> {
          if (link.isCurrent()) {
            bodies.add(link.body);
          }
        });
    float[] motions = new float[MOTION.length * bodies.size()];
    for (int i = 0; i < bodies.size(); i++) {
      int id = bodies.get(i).row();
      // A body that follows its Transform has no velocity of its own.
      for (int m = 0; m < MOTION.length && !simulation.bodyEdits.isFollowing(id); m++) {
        motions[MOTION.length * i + m] = simulation.bodies.get(id, MOTION[m]);
      }
    }
    List<JointPlan> joints = new ArrayList<>();
    links.joints.forEach(
        (joint, id) -> {
          if (joint.isAlive()) {
            joints.add(JointPlan.of(joint));
          }
        });
    joints.sort(Comparator.comparing(plan -> plan.joint().kind == JointTable.GEAR));
    return new Blueprint(simulation.gravityX(), simulation.gravityY(), bodies, motions, joints);
  }

  /** Fills an empty simulation. Every body starts awake, and every contact begins again. */
  void build(Links links) {
    links.simulation.setGravity(gravityX, gravityY);
    for (int i = 0; i < bodies.size(); i++) {
      Link link = links.update(bodies.get(i));
      int at = MOTION.length * i;
      link.setVelocity(motions[at], motions[at + 1], motions[at + 2]);
      links.simulation.bodyEdits.addForce(
          link.id, motions[at + 3], motions[at + 4], motions[at + 5]);
    }
    joints.forEach(plan -> plan.build(links));
  }
}
