package dev.bough.physics;

import dev.bough.physics.internal.Bodies;
import dev.bough.physics.internal.JointTable;
import dev.bough.physics.internal.Simulation;
import java.util.List;

/**
 * The definition of one joint in a {@link Blueprint}.
 *
 * @param settings in the order of {@link #SETTINGS}
 * @param angle how far B has turned against A since the joint was made, whole turns included
 * @param geared the two joints that a gear couples, or none
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record JointPlan(
    Joint joint,
    float[] settings,
    float angle,
    boolean limited,
    boolean collides,
    List<Joint> geared) {
  /** This order is part of the file format: only ever add to the end. */
  private static final int[] SETTINGS = {
    JointTable.ANCHOR_A,
    JointTable.ANCHOR_A + 1,
    JointTable.ANCHOR_B,
    JointTable.ANCHOR_B + 1,
    JointTable.AXIS,
    JointTable.AXIS + 1,
    JointTable.HOOK_A,
    JointTable.HOOK_A + 1,
    JointTable.HOOK_B,
    JointTable.HOOK_B + 1,
    JointTable.RATIO,
    JointTable.REST,
    JointTable.LOWER,
    JointTable.UPPER,
    JointTable.MOTOR_SPEED,
    JointTable.MOTOR_FORCE,
    JointTable.HERTZ,
    JointTable.DAMPING_RATIO,
    JointTable.BREAKING_FORCE,
    JointTable.BREAKING_TORQUE
  };

  static JointPlan of(Joint joint) {
    Simulation simulation = joint.links.simulation;
    JointTable table = simulation.joints;
    int id = joint.id;
    float[] settings = new float[SETTINGS.length];
    for (int i = 0; i < settings.length; i++) {
      settings[i] = table.get(id, SETTINGS[i]);
    }
    return new JointPlan(
        joint,
        settings,
        angleBetweenBodies(simulation, id) - table.get(id, JointTable.REFERENCE_ANGLE),
        table.has(id, JointTable.LIMITED),
        table.has(id, JointTable.COLLIDES),
        joint.kind != JointTable.GEAR
            ? List.of()
            : List.of(
                joint.links.joints.get(table.getInt(id, JointTable.FIRST)),
                joint.links.joints.get(table.getInt(id, JointTable.SECOND))));
  }

  /** Gives the joint a row again. Its bodies, and the joints that it gears, have theirs. */
  void build(Links links) {
    Simulation simulation = links.simulation;
    JointTable table = simulation.joints;
    int a = joint.kind == JointTable.MOUSE ? Bodies.GROUND : joint.bodyA().row();
    int id = simulation.jointEdits.add(joint.kind, a, joint.bodyB().row(), 0, 0, 0, 0);
    joint.links = links;
    joint.id = id;
    links.joints.put(id, joint);
    for (int i = 0; i < Math.min(settings.length, SETTINGS.length); i++) {
      table.set(id, SETTINGS[i], settings[i]);
    }
    table.set(id, JointTable.REFERENCE_ANGLE, angleBetweenBodies(simulation, id) - angle);
    simulation.jointEdits.flag(id, JointTable.LIMITED, limited);
    simulation.jointEdits.flag(id, JointTable.COLLIDES, collides);
    if (!geared.isEmpty()) {
      table.setInt(id, JointTable.FIRST, geared.get(0).id);
      table.setInt(id, JointTable.SECOND, geared.get(1).id);
    }
  }

  private static float angleBetweenBodies(Simulation simulation, int joint) {
    return simulation.bodies.angleBetween(
        simulation.joints.getInt(joint, JointTable.BODY_A),
        simulation.joints.getInt(joint, JointTable.BODY_B));
  }
}
