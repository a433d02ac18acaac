package dev.bough.fruitcatch.profile;

import dev.bough.core.audio.Audio;
import dev.bough.core.input.Bindings;
import dev.bough.core.storage.Document;
import dev.bough.core.storage.Storage;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** Keeps the player's settings and high scores in a storage. */
public final class Profile {
  private final Document<Settings> settings;
  private final Document<HighScores> scores;
  private final Audio audio;
  private final Bindings bindings;
  private final Executor reader;
  private @Nullable CompletableFuture<Settings> stored;
  private boolean applied;

  /**
   * Declares the game's actions. Until the executor has read the stored controls and volumes, and
   * they are applied, the game is silent and has its default controls.
   */
  public Profile(Storage storage, Audio audio, Bindings bindings, Executor reader) {
    this.audio = audio;
    this.reader = reader;
    this.bindings = Controls.addTo(bindings);
    settings = storage.document("settings", Settings.class, () -> Settings.DEFAULTS);
    scores = storage.document("scores", HighScores.class, () -> HighScores.NONE);
    setVolumes(0, 0);
  }

  /** Starts to read the stored settings, and applies them if that takes no waiting. */
  public void applySettingsIfRead() {
    if (stored().isDone()) {
      applySettings();
    }
  }

  /** Waits for the stored settings and applies them, unless that is done. */
  public void applySettings() {
    if (!applied) {
      applied = true;
      Settings read = stored().join();
      setVolumes(read.music(), read.effects());
      bindings.restore(read.controls());
    }
  }

  /** Stores the controls and volumes as they are now. */
  public void keepSettings() {
    applySettings();
    settings.save(new Settings(audio.music().volume(), audio.effects().volume(), bindings.saved()));
  }

  /** Reads the table of high scores. */
  public HighScores highScores() {
    return scores.load();
  }

  /** Enters a round in the table, if it is good enough. */
  public void keepScore(HighScores.Entry entry) {
    scores.update(table -> table.with(entry));
  }

  private CompletableFuture<Settings> stored() {
    if (stored == null) {
      stored = CompletableFuture.supplyAsync(settings::load, reader);
    }
    return stored;
  }

  private void setVolumes(float music, float effects) {
    audio.music().setVolume(music);
    audio.effects().setVolume(effects);
  }
}
