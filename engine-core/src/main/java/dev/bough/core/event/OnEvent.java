package dev.bough.core.event;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a method that receives the events sent to a node. Its one parameter is the type of event,
 * subtypes included. It works in components, buffs, the current state of a state machine, and
 * adapters. Several methods of one object run in the order of their names.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface OnEvent {
  /** Whether a component's method runs before those of the other components, as buffs do. */
  boolean early() default false;
}
