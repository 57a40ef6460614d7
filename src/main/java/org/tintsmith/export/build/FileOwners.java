package org.tintsmith.export.build;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.tintsmith.support.Failure;
import org.tintsmith.support.FileNames;

/** Which output writes which file. Names that some disk takes as the same count as one. */
final class FileOwners {
    private record Owner(String output, Path file) {}

    private final Map<String, Owner> beingBuilt = new HashMap<>();
    private final Map<String, Owner> notBeingBuilt = new HashMap<>();

    /** Throws a {@link Failure} if an output that is being built has one of these files. */
    void addBeingBuilt(CheckedOutput output, OutputRecord files) {
        add(output, files, beingBuilt);
    }

    /** The same for an output that is not being built. Call it after those that are. */
    void addNotBeingBuilt(CheckedOutput output, OutputRecord files) {
        add(output, files, notBeingBuilt);
    }

    /** Whether an output writes this very file. Where the disk tells cases apart, another spelling is another file. */
    boolean hasOwner(Path file) {
        String place = FileNames.folded(FileNames.real(file).toString()).replace(File.separatorChar, '/');
        Owner owner = beingBuilt.getOrDefault(place, notBeingBuilt.get(place));
        try {
            return owner != null && Files.isSameFile(file, owner.file);
        } catch (IOException absent) {
            return false;
        }
    }

    private void add(CheckedOutput output, OutputRecord files, Map<String, Owner> owners) {
        String folder = output.place();
        for (String name : files.files().keySet()) {
            String place = folder + FileNames.folded(name);
            Path file = output.folder().resolve(name);
            Owner first = beingBuilt.get(place);
            if (first != null) {
                throw new Failure(
                        first.file,
                        "the outputs \"" + first.output + "\" and \"" + output.name() + "\" would both write it"
                                + (first.file.equals(file) ? "" : ", on a disk that ignores case or through a link")
                                + ". Give one of them another folder or base name.");
            }
            owners.put(place, new Owner(output.name(), file));
        }
    }
}
