package org.tintsmith.export.bake;

import java.util.List;
import java.util.Optional;
import org.tintsmith.export.ExportJob;
import org.tintsmith.export.ExportPlan;
import org.tintsmith.export.atlas.AtlasFormat;
import org.tintsmith.export.atlas.AtlasOptions;
import org.tintsmith.export.atlas.AtlasPlanner;
import org.tintsmith.project.ExportOption;
import org.tintsmith.project.ExportOptions;
import org.tintsmith.support.Lists;
import org.tintsmith.support.Progress;

/** Bakes every sprite in every preset into a packed atlas. */
public final class AtlasExporter extends BakeExporter {
    private final List<AtlasFormat> formats;
    private final ExportOption<String> formatOption;

    /** The first format is the default. {@code choices} lists the formats with their engines, for the help. */
    public AtlasExporter(List<AtlasFormat> formats, String choices) {
        this(
                formats,
                ExportOption.choice(
                        "atlasFormat",
                        "--atlas-format",
                        "Format",
                        "Atlas: " + choices + ". The first is the default.",
                        formats.stream().map(AtlasFormat::id).toList()));
    }

    private AtlasExporter(List<AtlasFormat> formats, ExportOption<String> formatOption) {
        super(
                "atlas",
                "Packed atlas with grips",
                "Packs the sprites onto pages, with their grips and animations, in an engine's format.",
                Lists.appended(Lists.inserted(AtlasOptions.ALL, 0, formatOption), INDEXED));
        this.formats = formats;
        this.formatOption = formatOption;
    }

    public ExportOption<String> formatOption() {
        return formatOption;
    }

    @Override
    public boolean writesEachPivot(ExportOptions options) {
        // The values are read as text, so that a wrong one in a stored project gives false and no failure.
        return options.text(AtlasOptions.PIVOTS).equalsIgnoreCase("each")
                && format(options.text(formatOption))
                        .filter(AtlasFormat::appliesPivots)
                        .isPresent();
    }

    @Override
    public ExportPlan plan(ExportJob job, Progress progress) {
        AtlasFormat format = format(job.options().get(formatOption)).orElseThrow();
        return AtlasPlanner.plan(job, format, job.options().get(INDEXED), progress);
    }

    private Optional<AtlasFormat> format(String id) {
        return formats.stream()
                .filter(format -> format.id().equalsIgnoreCase(id))
                .findFirst();
    }
}
