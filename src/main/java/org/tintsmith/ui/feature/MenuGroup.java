package org.tintsmith.ui.feature;

import java.util.EnumSet;
import java.util.List;

/** The groups of the menus, in order. A line stands between two groups, and features fill each in their own order. */
public enum MenuGroup {
    FILE_OPEN(MenuName.FILE),
    FILE_RECENT(MenuName.FILE),
    FILE_SAVE(MenuName.FILE),
    FILE_SHEETS(MenuName.FILE),
    FILE_EXCHANGE(MenuName.FILE),
    FILE_BUILD(MenuName.FILE),
    FILE_QUIT(MenuName.FILE),
    EDIT_HISTORY(MenuName.EDIT),
    EDIT_CLIPBOARD(MenuName.EDIT),
    EDIT_TOOLS(MenuName.EDIT),
    EDIT_SELECTION(MenuName.EDIT),
    VIEW_MODES(MenuName.VIEW),
    VIEW_ZOOM(MenuName.VIEW),
    VIEW_SWITCHES(MenuName.VIEW),
    VIEW_SUBMENUS(MenuName.VIEW),
    VIEW_PLAYBACK(MenuName.VIEW),
    VIEW_WINDOW(MenuName.VIEW),
    PRESET_LIST(MenuName.PRESET),
    PRESET_SELECTION(MenuName.PRESET),
    PRESET_STEPS(MenuName.PRESET),
    PRESET_SOURCES(MenuName.PRESET),
    PART_LIST(MenuName.PART),
    PART_PAINT(MenuName.PART),
    SPRITE_SELECTION(MenuName.SPRITE),
    SPRITE_GRIP(MenuName.SPRITE),
    SPRITE_REVIEW(MenuName.SPRITE),
    SPRITE_SLICING(MenuName.SPRITE),
    HELP(MenuName.HELP),
    THUMBNAIL_GRIP(MenuName.THUMBNAIL),
    THUMBNAIL_PAINT(MenuName.THUMBNAIL),
    THUMBNAIL_SELECTION(MenuName.THUMBNAIL);

    /** The menus. All but the last stand in the menu bar. */
    public enum MenuName {
        FILE("_File"),
        EDIT("_Edit"),
        VIEW("_View"),
        PRESET("_Preset"),
        PART("P_art"),
        SPRITE("_Sprite"),
        HELP("_Help"),
        /** The right-click menu of the sprites' thumbnails. */
        THUMBNAIL("");

        private final String title;

        MenuName(String title) {
            this.title = title;
        }

        /** An underscore stands before the letter that opens the menu. */
        public String title() {
            return title;
        }

        public static List<MenuName> inMenuBar() {
            return List.copyOf(EnumSet.range(FILE, HELP));
        }
    }

    private final MenuName menu;

    MenuGroup(MenuName menu) {
        this.menu = menu;
    }

    public MenuName menu() {
        return menu;
    }
}
