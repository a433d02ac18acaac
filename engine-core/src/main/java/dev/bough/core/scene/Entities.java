package dev.bough.core.scene;

import com.artemis.utils.IntBag;
import dev.bough.core.internal.FreeIds;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The ids of a scene's nodes. Its Artemis world is made when code first asks for it, and gives out
 * the ids from then on. A scene with no Artemis code is spared the time and memory.
 */
final class Entities {
  /** What the {@code @Wire} fields of Artemis systems can get, by name. */
  final Map<String, Object> injectables = new HashMap<>();

  private final Scene scene;
  private final FreeIds ids = new FreeIds();
  private @Nullable ArtemisBridge artemis;

  Entities(Scene scene) {
    this.scene = scene;
  }

  ArtemisBridge artemis() {
    if (artemis == null) {
      scene.requireSerial("use the Artemis world for the first time");
      artemis = new ArtemisBridge(scene, ids);
    }
    return artemis;
  }

  int create() {
    return artemis == null ? ids.take() : artemis.createEntity();
  }

  /** Returns whether Artemis code has made edits that the scene does not know. */
  boolean hasNews() {
    return artemis != null && artemis.hasNews();
  }

  void adoptEdits() {
    if (artemis != null) {
      artemis.adoptEdits();
    }
  }

  /** Injects and initializes the Artemis systems that were just added, if any. */
  void wireSystems() {
    if (artemis != null) {
      artemis.systems.wire();
    }
  }

  /** Ends a round of edits, and frees the ids of the nodes that it despawned. */
  void flush(IntBag despawned) {
    if (artemis != null) {
      artemis.flush(despawned);
      return;
    }
    for (int i = 0; i < despawned.size(); i++) {
      ids.giveBack(despawned.get(i));
    }
  }
}
