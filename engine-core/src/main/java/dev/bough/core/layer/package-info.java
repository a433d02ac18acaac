/**
 * Views, sound and AI as adapters, of which the model knows nothing.
 *
 * <pre>{@code
 * scene.frameSystems().add(new Layer("view").adapt(Fruit.class, FruitView::new));
 * }</pre>
 */
@NullMarked
package dev.bough.core.layer;

import org.jspecify.annotations.NullMarked;
