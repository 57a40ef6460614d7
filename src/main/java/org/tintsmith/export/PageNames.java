package org.tintsmith.export;

import org.tintsmith.project.ExportOption;
import org.tintsmith.project.ExportOptions;
import org.tintsmith.project.OpenSheet;
import org.tintsmith.sheet.Page;

/** Names the files that are copies of a sheet's own images. */
public final class PageNames {
    public static final ExportOption<Boolean> NAME_BY_SHEET = ExportOption.flag(
            "nameBySheet",
            "--name-by-sheet",
            "Name files after their sheets",
            "Same layout and palette: name files after their sheets, not their images.",
            true);

    private PageNames() {}

    /** A folder's images keep their own names even while there is one, so that adding another renames nothing. */
    public static String of(ExportOptions options, OpenSheet sheet, Page page) {
        if (!options.get(NAME_BY_SHEET)) {
            return page.name();
        }
        boolean isOneImage =
                sheet.sheet().pages().size() == 1 && !sheet.sheet().artwork().isFolder();
        return sheet.entry().name() + (isOneImage ? "" : "/" + page.name());
    }
}
