package org.tintsmith.ui.model;

/** The panels that take turns on the right of the window. */
public enum Inspector {
    TINT("Tint"),
    PARTS("Parts"),
    GRIP("Grip");

    private final String label;

    Inspector(String label) {
        this.label = label;
    }

    public String label() {
        return label;
    }
}
