/**
 * The rows that load and scroll a tile map.
 *
 * <pre>{@code
 * java -jar benchmarks.jar tilemap map-load
 * }</pre>
 */
@NullMarked
package dev.bough.benchmarks.maps;

import org.jspecify.annotations.NullMarked;
