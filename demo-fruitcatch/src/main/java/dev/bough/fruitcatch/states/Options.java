package dev.bough.fruitcatch.states;

import dev.bough.core.audio.Audio;
import dev.bough.core.audio.VolumeGroup;
import dev.bough.core.input.Action;
import dev.bough.core.input.Bindings;
import dev.bough.core.input.Device;
import dev.bough.core.loop.Game;
import dev.bough.fruitcatch.profile.Controls;
import dev.bough.fruitcatch.sound.Sounds;
import dev.bough.fruitcatch.widgets.Wood;
import dev.bough.render.text.Label;
import dev.bough.render.ui.Box;
import dev.bough.render.ui.RebindButton;
import dev.bough.render.ui.Slider;
import dev.bough.render.ui.Text;
import dev.bough.render.ui.TextButton;

/** Sets the volumes and the controls. Changes apply at once, and are stored on leaving. */
final class Options extends Menu {
  /** The widths of the two columns of controls. */
  private static final float KEYS = 220;

  private static final float PAD = 320;

  private final Bindings bindings;

  Options(Session session) {
    super(session);
    session.profile.applySettings();
    Audio audio = session.audio;
    bindings = session.game.bindings();
    shortcut(Controls.PLAY, () -> goTo(new Play(session)));

    Box settings =
        Box.column(
            volume("Music", audio.music(), () -> {}),
            volume("Effects", audio.effects(), () -> audio.play(Sounds.CATCH)),
            Box.row(
                Box.space(), columnName("Keyboard").width(KEYS), columnName("Gamepad").width(PAD)),
            control("Move left", Controls.MOVE.negative()),
            control("Move right", Controls.MOVE.positive()),
            control("Pause", Controls.PAUSE),
            control("Rewind", Controls.REWIND));
    showBoard(
        "Options",
        820,
        settings.theme(Wood.theme().controlHeight(48)).gap(10),
        Box.row(
            TextButton.of("Reset controls", bindings::reset).grow(),
            TextButton.of("Done", states::pop).primary().grow()));
    ui().onBack(states::pop);
  }

  @Override
  public void exit(Game game) {
    session.profile.keepSettings();
  }

  private static Box volume(String title, VolumeGroup group, Runnable sample) {
    Slider slider = Slider.of(0, 1, group.volume()).step(0.1f).width(KEYS + PAD + 14);
    slider.onChange(
        volume -> {
          group.setVolume(volume);
          sample.run();
        });
    return Box.row(Text.of(title).bold().grow(), slider.name(title));
  }

  private Box control(String title, Action action) {
    return Box.row(
        Text.of(title).bold().grow(),
        RebindButton.of(bindings, action, Device.KEYBOARD_AND_MOUSE).width(KEYS),
        RebindButton.of(bindings, action, Device.GAMEPAD).width(PAD));
  }

  private static Text columnName(String name) {
    return Text.hint(name).align(Label.Align.CENTRE);
  }
}
