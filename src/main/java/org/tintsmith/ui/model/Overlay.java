package org.tintsmith.ui.model;

/** What can be drawn over a sprite. */
public enum Overlay {
    SIDES("Sides", "its edge, for hit shapes", true),
    QUADS("Form quads", "faces of its 3D form", true),
    CENTROID("Balance", "", true),
    HANDLE("Grip", "", true),
    BOUNDS("Box round the art", "", false),
    EXPLANATION("How the grip was found", "", false),
    HANDLE_RULE("How a corner handle is found", "", false);

    private final String label;
    private final String purpose;
    private final boolean basic;

    Overlay(String label, String purpose, boolean basic) {
        this.label = label;
        this.purpose = purpose;
        this.basic = basic;
    }

    public String label() {
        return label;
    }

    /** What it is for, in a few words, where its name does not say. */
    public String purpose() {
        return purpose;
    }

    /** Whether its switch is always in sight, and on at first where grips are tuned. */
    public boolean isBasic() {
        return basic;
    }
}
