/**
 * Recipes for nodes and their children.
 *
 * <pre>{@code
 * Prefab goblin = Prefab.named("goblin").with(() -> new Health(30)).child(sword);
 * goblin.spawn(scene).at(4, 0);
 * }</pre>
 */
@NullMarked
package dev.bough.core.prefab;

import org.jspecify.annotations.NullMarked;
