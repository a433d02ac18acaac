package dev.bough.fruitcatch.profile;

import dev.bough.core.audio.Audio;
import dev.bough.core.input.Bindings;
import dev.bough.core.storage.Document;
import dev.bough.core.storage.Storage;

/** Keeps the player's settings and high scores in a storage. */
public final class Profile {
  private final Document<Settings> settings;
  private final Document<HighScores> scores;
  private final Audio audio;
  private final Bindings bindings;

  /** Declares the game's actions, and applies the stored controls and volumes. */
  public Profile(Storage storage, Audio audio, Bindings bindings) {
    this.audio = audio;
    this.bindings = bindings;
    settings = storage.document("settings", Settings.class, () -> Settings.DEFAULTS);
    scores = storage.document("scores", HighScores.class, () -> HighScores.NONE);

    Settings stored = settings.load();
    audio.music().setVolume(stored.music());
    audio.effects().setVolume(stored.effects());
    Controls.addTo(bindings).restore(stored.controls());
  }

  /** Stores the controls and volumes as they are now. */
  public void keepSettings() {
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
}
