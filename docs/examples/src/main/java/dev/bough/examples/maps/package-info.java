/**
 * Programs about Tiled maps.
 *
 * <pre>{@code
 * java -jar examples.jar map levels/cave.tmx
 * }</pre>
 */
@NullMarked
package dev.bough.examples.maps;

import org.jspecify.annotations.NullMarked;
