package dev.bough.core.input;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * What a player has changed in the {@link Bindings}, as a value to store with a game's settings.
 * Actions that have their default buttons are left out, so they follow the game's next version.
 *
 * @param buttons by action name, buttons named like {@code key.space} or {@code pad.a}
 * @param stickDeadZone the share of a stick's travel that is ignored, from 0 to 0.9
 * @param triggerDeadZone the same for triggers
 */
public record SavedBindings(
    Map<String, List<String>> buttons, float stickDeadZone, float triggerDeadZone) {
  /** Nothing changed. */
  public static final SavedBindings DEFAULTS = new SavedBindings(Map.of(), 0.2f, 0.1f);

  /** Refuses unknown buttons and dead zones out of range, so a damaged file is never applied. */
  public SavedBindings {
    Map<String, List<String>> sorted = new TreeMap<>();
    buttons.forEach((action, names) -> sorted.put(action, List.copyOf(names)));
    sorted.values().forEach(names -> names.forEach(ButtonNames::parse));
    buttons = Collections.unmodifiableMap(sorted);
    checkDeadZone(stickDeadZone);
    checkDeadZone(triggerDeadZone);
  }

  static void checkDeadZone(float share) {
    if (!(share >= 0 && share <= 0.9f)) {
      throw new IllegalArgumentException("A dead zone must be from 0 to 0.9, not " + share + ".");
    }
  }
}
