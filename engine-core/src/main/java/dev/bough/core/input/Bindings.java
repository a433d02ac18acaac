package dev.bough.core.input;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * A game's actions and the buttons that this player has for them. Changes apply from the next tick.
 * The simulation must not read this: it differs from player to player, and replays do not hold it.
 */
public final class Bindings {
  /** How many actions a game can have. An axis counts as two. */
  public static final int MAX_ACTIONS = Slots.ACTIONS;

  /** Buttons that were just bound and may still be held. They do nothing until pressed afresh. */
  final List<Button> captured = new ArrayList<>();

  private final Map<String, List<Button>> chosen = new HashMap<>();
  private final Map<Button, String> buttonNames = new HashMap<>();
  private final List<Runnable> listeners = new ArrayList<>();
  private List<Action> actions = List.of();
  private List<String> names = List.of();
  private float stickDeadZone = SavedBindings.DEFAULTS.stickDeadZone();
  private float triggerDeadZone = SavedBindings.DEFAULTS.triggerDeadZone();
  private int revision;

  Bindings() {}

  /** Adds actions. Adding one again does nothing; another of the same name is refused. */
  public Bindings add(Action... added) {
    for (Action action : added) {
      if (names.contains(action.name()) && actions.contains(action)) {
        continue;
      }
      if (names.contains(action.name())) {
        throw new IllegalArgumentException(
            "There is another action named \"" + action + "\". Give each its own name.");
      }
      if (actions.size() == MAX_ACTIONS) {
        throw new IllegalStateException(
            "Cannot add \"" + action + "\": a game has at most " + MAX_ACTIONS + " actions.");
      }
      List<Action> grown = new ArrayList<>(actions);
      grown.add(action);
      actions = List.copyOf(grown);
      names = List.copyOf(grown.stream().map(Action::name).toList());
    }
    return this;
  }

  /** Adds both halves of some axes. */
  public Bindings add(Axis... added) {
    for (Axis axis : added) {
      add(axis.negative(), axis.positive());
    }
    return this;
  }

  /** Returns the actions in the order in which they were added. */
  public List<Action> actions() {
    return actions;
  }

  /** Returns an action's present buttons. */
  public List<Button> buttonsOf(Action action) {
    return chosen.getOrDefault(action.name(), action.defaults());
  }

  /** Returns an action's present buttons on one device. */
  public List<Button> buttonsOf(Action action, Device device) {
    return buttonsOf(action).stream().filter(button -> button.device() == device).toList();
  }

  /** Returns the other actions of an action's group that a button would also set off. */
  public List<Action> conflicts(Action action, Button button) {
    return actions.stream()
        .filter(other -> other.competesWith(action, button) && buttonsOf(other).contains(button))
        .toList();
  }

  /** Gives an action exactly these buttons, or none, whatever else uses them. */
  public void bind(Action action, Button... buttons) {
    indexOf(action.name());
    choose(action, List.of(buttons));
    changed();
  }

  /**
   * Makes a button an action's only one on that device, as an options screen does. Conflicting
   * actions lose it, and one that is left with nothing there gets a button that this action gave
   * up. If the button is being held, it sets off no action until it is pressed again.
   *
   * @return the actions that lost the button
   */
  public List<Action> rebind(Action action, Button button) {
    indexOf(action.name());
    List<Button> givenUp = new ArrayList<>(buttonsOf(action, button.device()));
    List<Button> kept = new ArrayList<>(buttonsOf(action));
    kept.removeAll(givenUp);
    kept.add(button);
    choose(action, kept);
    givenUp.remove(button);
    List<Action> losers = conflicts(action, button);
    for (Action loser : losers) {
      List<Button> left = new ArrayList<>(buttonsOf(loser));
      left.remove(button);
      if (left.stream().noneMatch(other -> other.device() == button.device())) {
        givenUp.stream()
            .filter(free -> conflicts(loser, free).isEmpty())
            .limit(1)
            .forEach(left::add);
      }
      choose(loser, left);
    }
    captured.add(button);
    changed();
    return losers;
  }

  /** Gives one action its default buttons, even if others now use them. */
  public void reset(Action action) {
    chosen.remove(action.name());
    changed();
  }

  /** Gives every action its default buttons. Dead zones stay as they are. */
  public void reset() {
    chosen.clear();
    changed();
  }

  /** Returns a button's name for players, such as "Left shift", in their keyboard's layout. */
  public String nameOf(Button button) {
    return buttonNames.computeIfAbsent(button, ButtonNames::readable);
  }

  /** Sets a button's name, as to translate it. A window does so for keys that type a character. */
  public void rename(Button button, String name) {
    buttonNames.put(button, name);
    revision++;
  }

  /** Returns the names of an action's buttons on a device, such as "Left or A"; empty for none. */
  public String describe(Action action, Device device) {
    return buttonsOf(action, device).stream().map(this::nameOf).collect(Collectors.joining(" or "));
  }

  /** Sets the shares of travel, from 0 to 0.9, that are ignored. The defaults are 0.2 and 0.1. */
  public void setDeadZones(float sticks, float triggers) {
    SavedBindings.checkDeadZone(sticks);
    SavedBindings.checkDeadZone(triggers);
    stickDeadZone = sticks;
    triggerDeadZone = triggers;
    changed();
  }

  /** Returns the radius of the sticks' dead zone. */
  public float stickDeadZone() {
    return stickDeadZone;
  }

  /** Returns the share of a trigger's travel that is ignored. */
  public float triggerDeadZone() {
    return triggerDeadZone;
  }

  /** Returns what differs from the defaults. Choices for actions not yet added are kept in it. */
  public SavedBindings saved() {
    Map<String, List<String>> buttons = new TreeMap<>();
    chosen.forEach(
        (name, choice) -> buttons.put(name, choice.stream().map(ButtonNames::stored).toList()));
    return new SavedBindings(buttons, stickDeadZone, triggerDeadZone);
  }

  /** Replaces all choices with saved ones, before or after actions are added. No listener runs. */
  public Bindings restore(SavedBindings saved) {
    chosen.clear();
    saved
        .buttons()
        .forEach(
            (name, choice) -> chosen.put(name, choice.stream().map(ButtonNames::parse).toList()));
    stickDeadZone = saved.stickDeadZone();
    triggerDeadZone = saved.triggerDeadZone();
    revision++;
    return this;
  }

  /** Runs something after each change of buttons or dead zones: the place to store them. */
  public Bindings onChange(Runnable listener) {
    listeners.add(listener);
    return this;
  }

  /** Returns a number that differs after any change, so that a view knows when to look again. */
  public int revision() {
    return revision;
  }

  List<String> names() {
    return names;
  }

  int indexOf(String name) {
    int index = names.indexOf(name);
    if (index < 0) {
      throw new IllegalArgumentException(
          "There is no action \"%s\" among %s. Add it with game.bindings().add."
              .formatted(name, names));
    }
    return index;
  }

  private void choose(Action action, List<Button> buttons) {
    List<Button> defaults = action.defaults();
    if (buttons.containsAll(defaults) && defaults.containsAll(buttons)) {
      chosen.remove(action.name());
    } else {
      chosen.put(action.name(), buttons.stream().distinct().toList());
    }
  }

  private void changed() {
    revision++;
    List.copyOf(listeners).forEach(Runnable::run);
  }
}
