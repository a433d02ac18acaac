package dev.bough.render.ui;

/** A piece of the widgets that has a {@link Skin}. */
public enum Part {
  /** The background of a panel. */
  PANEL,
  /** The face of a button. */
  BUTTON,
  /** The face of a primary button. */
  PRIMARY_BUTTON,
  /** The well of a text field or a rebinding button. */
  FIELD,
  /** The groove of a slider, a toggle or a scroll bar. */
  TRACK,
  /** The part of a slider's or a toggle's groove that is on. */
  FILL,
  /** The handle of a slider or a toggle. */
  KNOB,
  /** The handle of a scroll bar. */
  SCROLL_THUMB,
  /** The mark on the focused control. It is given the control's rectangle. */
  FOCUS
}
