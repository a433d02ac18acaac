package dev.bough.core.audio;

import dev.bough.core.asset.AssetFile;
import dev.bough.core.audio.AudioOutput.Clip;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The loaded files of one {@link Audio}. An unloaded clip lasts until its last voice ends. */
final class Clips {
  private final Map<AssetFile, Shared> loaded = new HashMap<>();

  /** A clip and how many hold it: its voices, and the map while it is there. */
  static final class Shared {
    final Clip clip;
    private int holders = 1;

    private Shared(Clip clip) {
      this.clip = clip;
    }

    void hold() {
      holders++;
    }

    void release() {
      if (--holders == 0) {
        clip.free();
      }
    }
  }

  @Nullable Shared find(AssetFile file) {
    return loaded.get(file);
  }

  /** Adds a clip, in place of any other of that file. */
  Shared put(AssetFile file, Clip clip) {
    remove(file);
    Shared shared = new Shared(clip);
    loaded.put(file, shared);
    return shared;
  }

  void remove(AssetFile file) {
    Shared shared = loaded.remove(file);
    if (shared != null) {
      shared.release();
    }
  }

  void clear() {
    loaded.values().forEach(Shared::release);
    loaded.clear();
  }
}
