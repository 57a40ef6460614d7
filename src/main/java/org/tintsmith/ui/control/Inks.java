package org.tintsmith.ui.control;

import java.util.List;
import org.tintsmith.shape.Facing;

/** The overlays' colours, as {@code 0xAARRGGBB}. The four facings stay apart under colour blindness. */
public final class Inks {
    public static final int GRIP = 0xffffffff;
    public static final int MANUAL_GRIP = 0xffff5fd2;
    public static final int HANDLE = 0xff5ff0e0;
    public static final int CENTROID = 0xffffd84a;
    public static final int BOUNDS = 0xffe8e8e8;
    public static final int SELECTION = 0xff58a6ff;
    public static final int SLICES = 0x80ff5fd2;
    public static final int GRID = 0x48808080;
    public static final int LOW_ROWS = 0x4058a6ff;
    public static final int EARLIER = 0xffff8a5c;
    public static final int LATER = 0xff5cc8ff;
    public static final int POINT = 0xff7dff9a;
    public static final int BADGE = 0xd0101014;
    public static final int WARNING = 0xffe3b341;
    public static final int POMMEL = 0xffff9d3c;
    public static final List<Integer> BANDS = List.of(0xff9a86d8, 0xff5f5290, 0xffcfc4f2);

    private Inks() {}

    public static int of(Facing facing) {
        return switch (facing) {
            case LEFT -> 0xff56b4e9;
            case RIGHT -> 0xffff7a2e;
            case UP -> 0xfff0e442;
            case DOWN -> 0xff14c896;
        };
    }
}
