package dev.bough.physics;

import dev.bough.core.scene.SceneArchive;
import dev.bough.core.state.StateHash;
import dev.bough.core.state.StateReader;
import dev.bough.core.state.StateWriter;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What hashes, snapshots and saves hold of a PhysicsSystem: its tables, and which Body, Collider
 * and Joint stands for which row. Those objects do not keep their own rows, so one that a restore
 * leaves behind is simply in no simulation afterwards.
 */
final class PhysicsState {
  private final Links links;
  private final Events events;
  private final LevelBodies levels;

  /** From reading a save whose tables are of no use, until its bodies are on their nodes. */
  private @Nullable Blueprint unbuilt;

  private boolean hasBodiesOnNoNode;

  PhysicsState(Links links, Events events, LevelBodies levels) {
    this.levels = levels;
    this.links = links;
    this.events = events;
  }

  void write(StateWriter out) {
    links.simulation.memory.writeState(out);
    out.putFloat(links.poses.dt);
    links.byId.writeState(out);
    links.colliders.writeState(out);
    links.joints.writeState(out);
    // Which events wait depends on who listens, and a hash must not.
    if (!(out instanceof StateHash)) {
      events.writeState(out);
      levels.writeState(out);
      out.putInt(links.newcomers.size());
      links.newcomers.forEach(out::putObject);
      out.putObject(out instanceof SceneArchive.Writer ? Blueprint.of(links) : unbuilt);
    }
  }

  void read(StateReader in) {
    letGo();
    boolean exact = links.simulation.memory.readState(in);
    links.poses.dt = in.getFloat();
    links.byId.readState(in, Link.class);
    links.colliders.readState(in, Collider.class);
    links.joints.readState(in, Joint.class);
    events.readState(in);
    levels.readState(in);
    for (int count = in.getCount(); count > 0; count--) {
      links.newcomers.add(in.getObject(Body.class));
    }
    Blueprint blueprint = in.findObject(Blueprint.class);
    unbuilt = exact && in instanceof SceneArchive.Reader ? null : blueprint;
    if (exact) {
      takeHold();
    } else {
      startEmpty();
    }
  }

  /** Finishes a restore or a load, now that every body is on its node. */
  void settle() {
    if (unbuilt != null) {
      Blueprint blueprint = unbuilt;
      unbuilt = null;
      blueprint.build(links);
    }
    if (hasBodiesOnNoNode) {
      hasBodiesOnNoNode = false;
      releaseLeftovers();
    }
    levels.restored();
  }

  private void letGo() {
    links.byId.forEach((link, id) -> link.body.link = null);
    links.colliders.forEach((collider, id) -> collider.id = -1);
    links.joints.forEach((joint, id) -> joint.end());
    links.byNode.clear();
    links.poses.withBodies.clear();
    links.newcomers.clear();
    links.admitted = 0;
    hasBodiesOnNoNode = false;
  }

  private void takeHold() {
    links.byId.forEach(
        (link, id) -> {
          link.resume(links);
          if (link.isCurrent()) {
            links.index(link);
          } else {
            hasBodiesOnNoNode = true;
          }
        });
    links.colliders.forEach((collider, id) -> collider.id = id);
    links.joints.forEach(
        (joint, id) -> {
          joint.links = links;
          joint.id = id;
        });
  }

  private void startEmpty() {
    links.simulation.memory.copyFrom(new PhysicsSystem(0, 0).simulation.memory);
    links.byId.clear();
    links.colliders.clear();
    links.joints.clear();
    events.forgetPairs();
  }

  /** A save of a scene without physics leaves this system's state alone, and takes its nodes. */
  private void releaseLeftovers() {
    Set<Body> leavingNextStep = new HashSet<>(links.newcomers);
    links.byId.forEach(
        (link, id) -> {
          if (!link.isCurrent() && !leavingNextStep.contains(link.body)) {
            link.release();
            events.forgetEvents();
          }
        });
  }
}
