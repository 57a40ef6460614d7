package org.tintsmith.export.engine.unity;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.tintsmith.export.PlannedFile;
import org.tintsmith.format.unity.Yaml;
import org.tintsmith.project.OpenSheet;
import org.tintsmith.support.FileNames;

/**
 * Gives each asset of an output its guid. One that is on disk stays. A new one comes from the asset's place, so it is the
 * same in every checkout, and differs from that of another folder's asset.
 */
final class Guids {
    private static final Pattern GUID = Pattern.compile("[0-9a-fA-F]{32}");

    private final Path art;

    Guids(OpenSheet firstSheet) {
        art = firstSheet.entry().file().toAbsolutePath().normalize();
    }

    /** 32 hexadecimal digits, which are the same for the same text. */
    static String hash(String text) {
        return Hashing.sha256().hashString(text, UTF_8).toString().substring(0, 32);
    }

    /** How one asset refers to an object in another. {@code type} is 2 for Unity's own formats, and 3 for an imported file. */
    static Yaml reference(long id, String guid, int type) {
        return Yaml.inlineMap().put("fileID", id).put("guid", Yaml.plain(guid)).put("type", type);
    }

    /** What every {@code .meta} file starts with. */
    static Yaml identity(String guid) {
        return Yaml.map().put("fileFormatVersion", 2).put("guid", Yaml.plain(guid));
    }

    String of(Path asset) {
        return of(asset, UnityFile.meta(asset).read());
    }

    /** The same for a {@code .meta} file that has been read. */
    String of(Path asset, Yaml meta) {
        String stored = meta.get("guid").text();
        return GUID.matcher(stored).matches()
                ? stored
                : hash(placeOf(asset.toAbsolutePath().normalize()));
    }

    /** The {@code .meta} file of an asset that needs only its guid. {@code importer} has the settings for a new file. */
    PlannedFile meta(Path asset, String importerName, Yaml importer) {
        return UnityFile.meta(asset).plan(meta -> {
            if (meta.members().isEmpty()) {
                meta.merge(identity(of(asset, meta)).put(importerName, importer));
                return true;
            }
            return meta.merge(identity(of(asset, meta)));
        });
    }

    /** The same for a clip or a material. */
    PlannedFile nativeMeta(Path asset, int classId) {
        return meta(asset, "NativeFormatImporter", Yaml.map().put("mainObjectFileID", UnityFile.mainObjectId(classId)));
    }

    /** Its path in its Unity project or, outside one, from the art. */
    private String placeOf(Path asset) {
        for (Path folder = asset.getParent(); folder != null; folder = folder.getParent()) {
            if (folder.endsWith("Assets") && Files.isDirectory(folder.resolveSibling("ProjectSettings"))) {
                return FileNames.relative(folder, asset);
            }
        }
        return FileNames.of(art) + "\n" + FileNames.relative(art, asset);
    }
}
