/** A small game to record, replay and test, and two peers that roll back. */
@NullMarked
package dev.bough.examples.replay;

import org.jspecify.annotations.NullMarked;
