/**
 * Examples of animation, cameras, particles and shaders.
 *
 * <pre>{@code
 * java -jar examples.jar campfire
 * }</pre>
 */
@NullMarked
package dev.bough.examples.picture;

import org.jspecify.annotations.NullMarked;
