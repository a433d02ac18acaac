/**
 * How a component, a buff, a state or an adapter says which events it handles. An event is any
 * object, usually a record.
 *
 * <pre>
 * &#64;OnEvent
 * void hurt(Hurt hurt) {
 *   points -= hurt.damage();
 * }
 * </pre>
 */
@NullMarked
package dev.bough.core.event;

import org.jspecify.annotations.NullMarked;
