package org.tintsmith.ui.model;

/** What the canvas shows. */
public enum ViewMode {
    SPRITE,
    VARIANTS,
    SHEET,
    HELD
}
