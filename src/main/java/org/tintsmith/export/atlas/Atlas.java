package org.tintsmith.export.atlas;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.tintsmith.export.OutputFolder;
import org.tintsmith.export.PlannedFile;
import org.tintsmith.project.ExportOptions;
import org.tintsmith.sheet.Sampling;

/** A packed atlas with its file names, as each format is given it. */
public final class Atlas {
    private final List<AtlasPage> pages;
    private final List<AtlasAnimation> animations;
    private final ExportOptions options;
    private final boolean numbersFirstPage;
    private final OutputFolder folder;
    private final List<Path> images;
    private final Map<String, Integer> pageByFrame = new HashMap<>();

    Atlas(List<AtlasPage> pages, List<AtlasAnimation> animations, Path out, ExportOptions options) {
        numbersFirstPage = pages.size() > 1 && !options.get(AtlasOptions.KEEP_FIRST_NAME);
        this.pages = pages;
        this.animations = animations;
        this.options = options;
        folder = new OutputFolder(out);
        images = claimPageFiles(".png");
        for (int page = 0; page < pages.size(); page++) {
            for (AtlasFrame frame : pages.get(page).frames()) {
                pageByFrame.put(frame.name(), page);
            }
        }
    }

    public ExportOptions options() {
        return options;
    }

    public List<AtlasPage> pages() {
        return pages;
    }

    public List<AtlasAnimation> animations() {
        return animations;
    }

    public List<AtlasFrame> frames() {
        return pages.stream().flatMap(page -> page.frames().stream()).toList();
    }

    /** That of all the frames' sources, or the default if they differ. */
    public Sampling sampling() {
        return commonSampling(frames()).orElse(Sampling.DEFAULT);
    }

    static Optional<Sampling> commonSampling(List<AtlasFrame> frames) {
        Sampling first = frames.get(0).source().sampling();
        return Optional.of(first)
                .filter(any -> frames.stream()
                        .allMatch(frame -> frame.source().sampling().equals(first)));
    }

    public Path image(int page) {
        return images.get(page);
    }

    public int pageOf(AtlasFrame frame) {
        return requireNonNull(pageByFrame.get(frame.name()));
    }

    /** A new file for the whole atlas. */
    public Path claimFile(String ending) {
        return folder.file("", options.get(AtlasOptions.BASE_NAME), ending);
    }

    /** A new file for each page. */
    public List<Path> claimPageFiles(String ending) {
        return IntStream.range(0, pages.size())
                .mapToObj(page -> claimFile(page == 0 && !numbersFirstPage ? ending : "-" + page + ending))
                .toList();
    }

    /** A text file that is made piece by piece as it is written, so that it is never held whole. */
    public static PlannedFile text(Path path, Consumer<Consumer<String>> pieces) {
        return new PlannedFile(path, checkpoint -> out -> {
            Writer writer = new BufferedWriter(new OutputStreamWriter(out, UTF_8));
            try {
                pieces.accept(piece -> {
                    checkpoint.run();
                    try {
                        writer.write(piece);
                    } catch (IOException failure) {
                        throw new UncheckedIOException(failure);
                    }
                });
            } catch (UncheckedIOException failure) {
                throw failure.getCause();
            }
            writer.flush();
        });
    }
}
