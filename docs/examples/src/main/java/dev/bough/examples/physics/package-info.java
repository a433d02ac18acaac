/**
 * The programs of the physics manual.
 *
 * <pre>{@code
 * java -jar examples.jar playground
 * }</pre>
 */
@NullMarked
package dev.bough.examples.physics;

import org.jspecify.annotations.NullMarked;
