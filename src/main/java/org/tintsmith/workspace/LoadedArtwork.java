package org.tintsmith.workspace;

import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.tintsmith.format.io.FileStamp;
import org.tintsmith.format.sheet.SheetFormat;
import org.tintsmith.project.OpenSheet;
import org.tintsmith.project.SheetEntry;
import org.tintsmith.sheet.Artwork;
import org.tintsmith.support.Lists;
import org.tintsmith.support.Progress;

/** Artwork, and how its files stood when it was read. */
public record LoadedArtwork(Artwork artwork, Map<Path, FileStamp> stamps) {
    /** {@code known} files are stamped before the read, so that a write during it is noticed afterwards. */
    public static LoadedArtwork read(SheetEntry entry, Collection<Path> known, Progress progress) {
        Map<Path, FileStamp> before = stampsOf(Lists.appended(List.copyOf(known), entry.file()));
        Artwork artwork = SheetFormat.read(entry, progress);
        Map<Path, FileStamp> stamps = stampsOf(artwork.files());
        stamps.replaceAll(before::getOrDefault);
        return new LoadedArtwork(artwork, stamps);
    }

    /** Cuts the artwork as the entry says, without reading it again. A failure names the file. */
    public OpenSheet cut(SheetEntry entry) {
        return new OpenSheet(entry, entry.cut(artwork));
    }

    public static Map<Path, FileStamp> stampsOf(Collection<Path> files) {
        Map<Path, FileStamp> stamps = new HashMap<>();
        files.forEach(file -> stamps.put(file, FileStamp.of(file)));
        return stamps;
    }
}
