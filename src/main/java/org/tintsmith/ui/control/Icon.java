package org.tintsmith.ui.control;

import javafx.scene.Node;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignB;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignG;
import org.kordamp.ikonli.materialdesign2.MaterialDesignH;
import org.kordamp.ikonli.materialdesign2.MaterialDesignI;
import org.kordamp.ikonli.materialdesign2.MaterialDesignL;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;
import org.kordamp.ikonli.materialdesign2.MaterialDesignU;
import org.kordamp.ikonli.materialdesign2.MaterialDesignV;

/** The icons in use, by meaning. Each is a Material Design glyph. */
public enum Icon {
    ADD(MaterialDesignP.PLUS),
    ADD_SHEET(MaterialDesignI.IMAGE_PLUS),
    BACKGROUND(MaterialDesignC.CHECKERBOARD),
    BRUSH(MaterialDesignB.BRUSH),
    CHECK(MaterialDesignC.CHECK),

    CLOSE(MaterialDesignC.CLOSE),
    COPY(MaterialDesignC.CONTENT_COPY),

    DELETE(MaterialDesignT.TRASH_CAN_OUTLINE),
    DOWN(MaterialDesignC.CHEVRON_DOWN),
    ERASER(MaterialDesignE.ERASER),
    EXPORT(MaterialDesignH.HAMMER_WRENCH),
    FILL(MaterialDesignF.FORMAT_COLOR_FILL),
    FILTER(MaterialDesignF.FILTER_VARIANT),
    FIST(MaterialDesignH.HAND_BACK_RIGHT),
    FIT(MaterialDesignF.FIT_TO_SCREEN_OUTLINE),
    FLASH(MaterialDesignF.FLASH),
    GRID(MaterialDesignG.GRID),
    GRIP(MaterialDesignT.TARGET),
    LEFT(MaterialDesignC.CHEVRON_LEFT),
    MERGE(MaterialDesignC.CALL_MERGE),
    MORE(MaterialDesignD.DOTS_HORIZONTAL),
    ONION(MaterialDesignL.LAYERS_OUTLINE),
    OPEN(MaterialDesignF.FOLDER_OPEN_OUTLINE),
    OUTLINES(MaterialDesignC.CUBE_OUTLINE),
    PALETTE(MaterialDesignP.PALETTE_OUTLINE),
    PASTE(MaterialDesignC.CONTENT_PASTE),
    PICK(MaterialDesignE.EYEDROPPER),
    PICTURE(MaterialDesignI.IMAGE_OUTLINE),
    PIN(MaterialDesignP.PIN_OUTLINE),
    PLAY(MaterialDesignP.PLAY),
    POINT(MaterialDesignM.MAP_MARKER_OUTLINE),
    REDO(MaterialDesignR.REDO),
    RESET(MaterialDesignR.RESTORE),
    RIGHT(MaterialDesignC.CHEVRON_RIGHT),
    SAVE(MaterialDesignC.CONTENT_SAVE_OUTLINE),
    SEARCH(MaterialDesignT.TEXT_SEARCH),
    SELECT_ALL(MaterialDesignS.SELECT_ALL),
    SHARE(MaterialDesignS.SHARE_VARIANT_OUTLINE),
    SHUFFLE(MaterialDesignS.SHUFFLE_VARIANT),
    SLICE(MaterialDesignV.VIEW_GRID_OUTLINE),
    SWAP(MaterialDesignS.SWAP_HORIZONTAL),
    UNDO(MaterialDesignU.UNDO),
    UP(MaterialDesignC.CHEVRON_UP),
    VISION(MaterialDesignE.EYE_OUTLINE),
    WAND(MaterialDesignA.AUTO_FIX),
    WARNING(MaterialDesignA.ALERT),
    ZOOM_IN(MaterialDesignM.MAGNIFY_PLUS_OUTLINE),
    ZOOM_OUT(MaterialDesignM.MAGNIFY_MINUS_OUTLINE);

    @SuppressWarnings("ImmutableEnumChecker") // Each is a constant of an enum.
    private final Ikon glyph;

    Icon(Ikon glyph) {
        this.glyph = glyph;
    }

    public Node node() {
        return new FontIcon(glyph);
    }
}
