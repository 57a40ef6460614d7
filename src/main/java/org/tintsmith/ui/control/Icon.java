package org.tintsmith.ui.control;

import javafx.scene.Node;
import org.kordamp.ikonli.javafx.FontIcon;

/** The icons in use, by meaning. Each is a Material Design glyph. */
public enum Icon {
    ADD("plus"),
    ADD_SHEET("image-plus"),
    BACKGROUND("checkerboard"),
    BRUSH("brush"),
    CHECK("check"),

    CLOSE("close"),
    COPY("content-copy"),

    DELETE("trash-can-outline"),
    DOWN("chevron-down"),
    ERASER("eraser"),
    EXPORT("hammer-wrench"),
    FILL("format-color-fill"),
    FILTER("filter-variant"),
    FIST("hand-back-right"),
    FIT("fit-to-screen-outline"),
    FLASH("flash"),
    GRID("grid"),
    GRIP("target"),
    LEFT("chevron-left"),
    MERGE("call-merge"),
    MORE("dots-horizontal"),
    ONION("layers-outline"),
    OPEN("folder-open-outline"),
    OUTLINES("cube-outline"),
    PALETTE("palette-outline"),
    PASTE("content-paste"),
    PICK("eyedropper"),
    PICTURE("image-outline"),
    PIN("pin-outline"),
    PLAY("play"),
    POINT("map-marker-outline"),
    REDO("redo"),
    RESET("restore"),
    RIGHT("chevron-right"),
    SAVE("content-save-outline"),
    SEARCH("text-search"),
    SELECT_ALL("select-all"),
    SHARE("share-variant-outline"),
    SHUFFLE("shuffle-variant"),
    SLICE("view-grid-outline"),
    SWAP("swap-horizontal"),
    UNDO("undo"),
    UP("chevron-up"),
    VISION("eye-outline"),
    WAND("auto-fix"),
    WARNING("alert"),
    ZOOM_IN("magnify-plus-outline"),
    ZOOM_OUT("magnify-minus-outline");

    private final String glyph;

    Icon(String glyph) {
        this.glyph = glyph;
    }

    public Node node() {
        return new FontIcon("mdi2" + glyph.charAt(0) + "-" + glyph);
    }
}
