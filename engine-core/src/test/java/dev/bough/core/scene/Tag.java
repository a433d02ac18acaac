package dev.bough.core.scene;

import com.artemis.Component;

/** A component to copy, for tests that need hundreds of classes. */
final class Tag extends Component {}
