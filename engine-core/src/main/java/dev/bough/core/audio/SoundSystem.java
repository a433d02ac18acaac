package dev.bough.core.audio;

import dev.bough.core.math.Finite;
import dev.bough.core.scene.Node;
import dev.bough.core.scene.SceneSystem;
import dev.bough.core.scene.Transform;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Plays sounds at places in a scene, panned as its {@link Listener} hears them. Add it as a frame
 * system; game code finds it with {@code scene.system(SoundSystem.class)}. It changes nothing in
 * the scene. When the scene closes its loops end, as do sounds that are tied to a node.
 */
public final class SoundSystem extends SceneSystem {
  private final Audio audio;
  private final List<Placed> placed = new ArrayList<>();
  private final Set<Node> watched = new HashSet<>();
  private final List<Listener> listeners = new ArrayList<>(List.of(new Listener()));

  private record Placed(Voice voice, @Nullable Node node, float x, float y) {}

  /** Plays on an audio, which outlives the scene. */
  public SoundSystem(Audio audio) {
    this.audio = audio;
  }

  /** Returns the audio, for sounds that have no place. */
  public Audio audio() {
    return audio;
  }

  /**
   * Starts a sound that follows a node and ends when that is despawned. A node with no Transform is
   * heard where its nearest ancestor with one is, or else in the centre.
   */
  public Voice play(Sound sound, Node node) {
    if (!node.isAlive()) {
      throw new IllegalStateException(
          "Cannot play "
              + sound
              + " on "
              + node
              + ": it was despawned. Use playAt for a sound that"
              + " outlasts its node.");
    }
    if (watched.add(node)) {
      node.own(() -> silence(node));
    }
    return start(new Placed(new Voice(audio, sound), node, 0, 0));
  }

  /** Starts a sound at a point of the world, in metres: the choice for a thing that vanishes. */
  public Voice playAt(Sound sound, float x, float y) {
    Finite.check(x, "x", sound);
    Finite.check(y, "y", sound);
    return start(new Placed(new Voice(audio, sound), null, x, y));
  }

  @Override
  protected void attach() {
    scene().query(Listener.class).forEach((node, listener) -> adopt(listener));
    own(scene().onAdded(Listener.class, (node, listener) -> adopt(listener)));
    own(scene().onRemoved(Listener.class, (node, listener) -> listeners.remove(listener)));
  }

  @Override
  protected void update() {
    dropEnded();
    for (int i = 0; i < placed.size(); i++) {
      locate(placed.get(i));
    }
  }

  @Override
  protected void detach() {
    for (Placed each : placed) {
      if (each.node() != null || each.voice().sound().loops()) {
        each.voice().stop();
      }
    }
    placed.clear();
    listeners.subList(1, listeners.size()).clear();
  }

  void adopt(Listener listener) {
    listeners.remove(listener);
    listeners.add(listener);
  }

  private Voice start(Placed sound) {
    dropEnded();
    locate(sound);
    audio.start(sound.voice());
    placed.add(sound);
    return sound.voice();
  }

  private void locate(Placed sound) {
    Listener listener = listeners.get(listeners.size() - 1);
    if (sound.node() == null) {
      listener.hear(sound.voice(), sound.x(), sound.y());
    }
    for (Node node = sound.node(); node != null && node.isAlive(); node = node.parent()) {
      Transform transform = node.find(Transform.class);
      if (transform != null) {
        listener.hear(sound.voice(), transform.worldX(), transform.worldY());
        return;
      }
    }
  }

  private void dropEnded() {
    for (int i = placed.size() - 1; i >= 0; i--) {
      if (!placed.get(i).voice().isPlaying()) {
        placed.remove(i);
      }
    }
  }

  private void silence(Node node) {
    watched.remove(node);
    for (int i = 0; i < placed.size(); i++) {
      if (node.equals(placed.get(i).node())) {
        placed.get(i).voice().stop();
      }
    }
  }
}
