package org.tintsmith.ui.model;

/** What can be drawn over a sprite. */
public enum Overlay {
    SIDES("Sides"),
    QUADS("Form quads"),
    CENTROID("Centroid"),
    BOUNDS("Bounds"),
    HANDLE("Handle and grip"),
    EXPLANATION("How it was found");

    private final String label;

    Overlay(String label) {
        this.label = label;
    }

    public String label() {
        return label;
    }
}
