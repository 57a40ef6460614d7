package org.tintsmith.export.build;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.tintsmith.support.Failure;
import org.tintsmith.support.FileNames;
import org.tintsmith.support.Remembered;

/** Which output writes which file. Names that some disk takes as the same count as one. */
final class FileOwners {
    /** An output's files. Their names are folded only if they have to be compared. */
    private record Owner(CheckedOutput output, String place, Supplier<Map<String, String>> namesByPlace) {
        static Owner of(CheckedOutput output, OutputRecord files) {
            String folder = output.place();
            return new Owner(output, folder, new Remembered<>(() -> {
                Map<String, String> names = new LinkedHashMap<>();
                files.files().keySet().forEach(name -> names.put(folder + FileNames.folded(name), name));
                return names;
            }));
        }

        Optional<Path> fileAt(String filePlace) {
            return Optional.ofNullable(
                            filePlace.startsWith(place) ? namesByPlace.get().get(filePlace) : null)
                    .map(output.folder()::resolve);
        }
    }

    private final List<Owner> beingBuilt = new ArrayList<>();
    private final List<Owner> notBeingBuilt = new ArrayList<>();

    /** Throws a {@link Failure} if an output that is being built has one of these files. */
    void addBeingBuilt(CheckedOutput output, OutputRecord files) {
        beingBuilt.add(checked(Owner.of(output, files)));
    }

    /** The same for an output that is not being built. Call it after those that are. */
    void addNotBeingBuilt(CheckedOutput output, OutputRecord files) {
        notBeingBuilt.add(checked(Owner.of(output, files)));
    }

    /** Whether an output writes this very file. Where the disk tells cases apart, another spelling is another file. */
    boolean hasOwner(Path file) {
        String place = FileNames.folded(FileNames.real(file).toString()).replace(File.separatorChar, '/');
        Optional<Path> owned = Stream.concat(beingBuilt.stream(), notBeingBuilt.stream())
                .flatMap(owner -> owner.fileAt(place).stream())
                .findFirst();
        try {
            return owned.isPresent() && Files.isSameFile(file, owned.get());
        } catch (IOException absent) {
            return false;
        }
    }

    private Owner checked(Owner added) {
        for (Owner first : beingBuilt) {
            if (first.output.overlaps(added.output)) {
                added.namesByPlace
                        .get()
                        .forEach((place, name) -> first.fileAt(place).ifPresent(file -> {
                            throw new Failure(
                                    file,
                                    "the outputs \"" + first.output.name() + "\" and \"" + added.output.name()
                                            + "\" would both write it"
                                            + (file.equals(added.output.folder().resolve(name))
                                                    ? ""
                                                    : ", on a disk that ignores case or through a link")
                                            + ". Give one of them another folder or base name.");
                        }));
            }
        }
        return added;
    }
}
