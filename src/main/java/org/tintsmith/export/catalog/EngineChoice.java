package org.tintsmith.export.catalog;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Collator;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tintsmith.export.Exporter;
import org.tintsmith.export.atlas.AtlasFormat;
import org.tintsmith.export.atlas.AtlasOptions;
import org.tintsmith.export.engine.Engine;
import org.tintsmith.export.engine.phaser.Phaser;
import org.tintsmith.export.palette.PaletteShader;
import org.tintsmith.project.ExportOption;
import org.tintsmith.project.ExportOptions;
import org.tintsmith.project.ExportSettings;
import org.tintsmith.support.Failure;

/**
 * An answer to "Which engine?". A project does not store it: it follows from an output's target and options.
 *
 * @param engine null for any engine
 */
public record EngineChoice(@Nullable Engine engine) {
    public static final EngineChoice ANY = new EngineChoice(null);

    /** As the dialog lists them. */
    public static final List<EngineChoice> ALL = Stream.concat(
                    Stream.of(ANY),
                    Engines.ALL.stream()
                            .map(EngineChoice::new)
                            .sorted(Comparator.comparing(EngineChoice::label, Collator.getInstance(Locale.ROOT))))
            .toList();

    /** The engine that an output was made for. Where several read the same files, the palette's shader tells them apart. */
    public static EngineChoice of(ExportSettings settings) {
        return Engines.ALL.stream()
                .map(EngineChoice::new)
                .filter(choice -> choice.isMadeBy(settings))
                .min(Comparator.comparing(
                        choice -> !choice.shaderIds().contains(text(settings, Exporters.PALETTE.engineOption()))))
                .orElse(ANY);
    }

    /** The engine of the nearest game's folder that holds {@code folder}, or is it. This reads the disk. */
    public static Optional<EngineChoice> around(Path folder) {
        return Stream.iterate(folder, Objects::nonNull, Path::getParent)
                .flatMap(each -> ofGame(each).stream())
                .findFirst();
    }

    private static Optional<EngineChoice> ofGame(Path folder) {
        try (Stream<Path> files = Files.list(folder)) {
            return files.sorted()
                    .flatMap(file -> Engines.ALL.stream().filter(engine -> engine.isProjectFile(file)))
                    .findFirst()
                    .map(EngineChoice::new);
        } catch (IOException | UncheckedIOException | Failure unreadable) {
            // The answer is only a first suggestion, so a folder that cannot be read has none.
            return Optional.empty();
        }
    }

    public String label() {
        return engine == null ? "Any engine" : engine.label();
    }

    /** What it can be given, its usual target first. Plain pictures, meshes and tables serve every engine. */
    public List<Exporter> targets() {

        return Stream.concat(
                        ownTargets().stream(),
                        Exporters.GENERAL.stream().filter(target -> engine == null || !isShared(target)))
                .toList();
    }

    /** Whether this answer is true of an output. */
    public boolean suits(ExportSettings settings) {
        return isMadeBy(settings)
                || targets().stream()
                        .anyMatch(target -> target.id().equals(settings.target())
                                && !ownTargets().contains(target));
    }

    /** Whether the answer sets this option or has no use for it, so that nobody need be asked. */
    public boolean settles(ExportOption<?> option) {
        return engine != null
                && (option.equals(Exporters.ATLAS.formatOption())
                        || option.equals(Exporters.PALETTE.engineOption())
                        || (option.equals(AtlasOptions.FRAME_DURATIONS) && !(engine instanceof Phaser)));
    }

    /** Sets the target, the atlas's format and the palette's shader, and nothing else. The kind of target stays if this engine has it. */
    public ExportSettings applyTo(ExportSettings settings) {
        Optional<Exporter> before = Exporters.find(settings.target());
        List<Exporter> offered = engine == null ? targets() : ownTargets();
        Exporter target = before.filter(offered::contains)
                .or(() -> before.filter(old -> engine != null && old.family() == Exporter.Family.ENGINE)
                        .flatMap(old -> offered.stream()
                                .filter(each -> each.family() == old.family())
                                .findFirst()))
                .orElse(offered.get(0));
        return withTarget(settings, target);
    }

    /** One of its {@link #targets}, in this engine's form. */
    public ExportSettings withTarget(ExportSettings settings, Exporter target) {
        ExportOptions options = settings.options();
        if (engine != null) {
            options = withOneOf(options, Exporters.ATLAS.formatOption(), formatIds());
            options = withOneOf(options, Exporters.PALETTE.engineOption(), shaderIds());
        }
        return settings.withTarget(target.id()).withOptions(options);
    }

    private boolean isMadeBy(ExportSettings settings) {
        return ownTargets().stream().anyMatch(target -> target.id().equals(settings.target()))
                && (!settings.target().equals(Exporters.ATLAS.id())
                        || formatIds().contains(text(settings, Exporters.ATLAS.formatOption())))
                && (!settings.target().equals(Exporters.PALETTE.id())
                        || shaderIds().contains(text(settings, Exporters.PALETTE.engineOption())));
    }

    /** Baked sprites come before those that are tinted in the game. */
    private List<Exporter> ownTargets() {
        if (engine == null) {
            return List.of();
        }
        List<Exporter> own = new ArrayList<>();
        if (!engine.atlasFormats().isEmpty()) {
            own.add(Exporters.ATLAS);
        }
        Set<String> ids = engine.targets().stream().map(Exporter::id).collect(Collectors.toSet());
        List<Exporter> listed = Exporters.ALL.stream()
                .filter(target -> ids.contains(target.id()))
                .toList();
        listed.stream().filter(Exporter::usesSprites).forEach(own::add);
        if (!engine.paletteShaders().isEmpty()) {
            own.add(Exporters.PALETTE);
        }
        listed.stream().filter(target -> !target.usesSprites()).forEach(own::add);
        return own;
    }

    private List<String> formatIds() {
        return engine == null
                ? List.of()
                : engine.atlasFormats().stream().map(AtlasFormat::id).toList();
    }

    private List<String> shaderIds() {
        return engine == null
                ? List.of()
                : engine.paletteShaders().stream().map(PaletteShader::id).toList();
    }

    private static boolean isShared(Exporter target) {
        return target.equals(Exporters.ATLAS) || target.equals(Exporters.PALETTE);
    }

    private static ExportOptions withOneOf(ExportOptions options, ExportOption<String> option, List<String> ids) {
        return ids.contains(options.text(option))
                ? options
                : options.with(option, ids.isEmpty() ? option.defaultValue() : ids.get(0));
    }

    /** As text, so that a wrong value in a stored project gives no failure. */
    private static String text(ExportSettings settings, ExportOption<String> option) {
        return settings.options().text(option).toLowerCase(Locale.ROOT);
    }
}
