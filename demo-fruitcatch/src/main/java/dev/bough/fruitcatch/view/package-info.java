/**
 * How the orchard looks. All of it is on view-only nodes, so the game plays, hashes and saves the
 * same with or without it.
 *
 * <pre>{@code
 * ViewLayer.install(scene, screen);
 * }</pre>
 */
@NullMarked
package dev.bough.fruitcatch.view;

import org.jspecify.annotations.NullMarked;
