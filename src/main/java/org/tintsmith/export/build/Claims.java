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
final class Claims {
    private record Claim(Target target, String name) {
        Path file() {
            return target.folder().resolve(name);
        }
    }

    private final Map<String, Claim> built = new HashMap<>();
    private final Map<String, Claim> others = new HashMap<>();

    /** Throws a {@link Failure} if an output that is being built has one of these files. */
    void add(Target target, Receipt receipt) {
        claim(target, receipt, built);
    }

    /** The same for an output that is not being built. Call it after those that are. */
    void addBystander(Target target, Receipt receipt) {
        claim(target, receipt, others);
    }

    /** Whether an output writes this very file. Where the disk tells cases apart, another spelling is another file. */
    boolean holds(Path file) {
        String place = FileNames.folded(Target.real(file).toString()).replace(File.separatorChar, '/');
        Claim claim = built.getOrDefault(place, others.get(place));
        try {
            return claim != null && Files.isSameFile(file, claim.file());
        } catch (IOException absent) {
            return false;
        }
    }

    private void claim(Target target, Receipt receipt, Map<String, Claim> into) {
        String folder = target.place();
        for (String name : receipt.files().keySet()) {
            String place = folder + FileNames.folded(name);
            Claim first = built.get(place);
            if (first != null) {
                throw new Failure(
                        first.file(),
                        "the outputs \"" + first.target.name() + "\" and \"" + target.name()
                                + "\" would both write it"
                                + (first.file().equals(target.folder().resolve(name))
                                        ? ""
                                        : ", on a disk that ignores case or through a link")
                                + ". Give one of them another folder or base name.");
            }
            into.put(place, new Claim(target, name));
        }
    }
}
