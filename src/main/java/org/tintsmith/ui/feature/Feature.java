package org.tintsmith.ui.feature;

/**
 * One thing that the artist does, such as tinting or placing grips. Its constructor makes its controllers and needs no
 * window, so tests can drive them without one.
 */
public interface Feature {
    /** Adds the feature's actions, panel, view and tools. It is called once, before the window is shown. */
    void install(Workbench window);
}
