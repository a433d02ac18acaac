package dev.bough.fruitcatch.sound;

import dev.bough.core.audio.Sound;

/** The music and the effects. */
public final class Sounds {
  public static final Sound MENU_MUSIC = Sound.music("fruitcatch/sound/morning.ogg");
  public static final Sound PLAY_MUSIC = Sound.music("fruitcatch/sound/harvest.ogg");

  public static final Sound FOCUS = effect("focus");
  public static final Sound CONFIRM = effect("confirm");
  public static final Sound REWIND = effect("rewind");
  public static final Sound RUSTLE = effect("rustle");
  public static final Sound KNOCK = effect("knock").copies(3);
  public static final Sound SPLAT = effect("splat");
  public static final Sound CATCH = effect("catch");
  public static final Sound GIFT = effect("gift");
  public static final Sound POISON = effect("poison");
  public static final Sound CLEARED = effect("cleared");
  public static final Sound WON = effect("won");
  public static final Sound LOST = effect("lost");

  private Sounds() {}

  private static Sound effect(String name) {
    return Sound.of("fruitcatch/sound/" + name + ".ogg");
  }
}
