package org.tintsmith.export.palette;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tintsmith.export.ChosenSprites;
import org.tintsmith.export.ExportJob;
import org.tintsmith.export.ExportPlan;
import org.tintsmith.export.Exporter;
import org.tintsmith.export.OutputFolder;
import org.tintsmith.export.PageNames;
import org.tintsmith.export.PlannedFile;
import org.tintsmith.export.bake.SameLayoutExporter;
import org.tintsmith.part.Part;
import org.tintsmith.project.ExportOption;
import org.tintsmith.project.OpenSheet;
import org.tintsmith.recipe.Recipe;
import org.tintsmith.sheet.Page;
import org.tintsmith.support.Failure;
import org.tintsmith.support.Lists;
import org.tintsmith.support.Progress;

/** Lets a game recolour at run time with one look-up, whatever the presets do. */
public final class PaletteExporter extends Exporter {
    /** The side of the largest texture that desktop graphics cards all take. */
    private static final int MAX_SIDE = 16_384;

    private final List<PaletteShader> shaders;
    private final ExportOption<String> engine;

    /** {@code choices} lists the shaders with their engines, for the help. */
    public PaletteExporter(List<PaletteShader> shaders, String choices) {
        this(
                shaders,
                ExportOption.choice(
                        "engine",
                        "--engine",
                        "Shader for",
                        "Palette: add a shader, and the code that loads it: " + choices + ".",
                        Lists.inserted(shaders.stream().map(PaletteShader::id).toList(), 0, "none")));
    }

    private PaletteExporter(List<PaletteShader> shaders, ExportOption<String> engine) {
        super(
                Family.BAKE,
                "palette",
                "Palettes, to recolour in the game",
                "Writes <sheet>_index.png and palettes.png, from which a shader gives each part any preset.",
                List.of(engine, PageNames.NAME_BY_SHEET));
        this.shaders = shaders;
        this.engine = engine;
    }

    public ExportOption<String> engineOption() {
        return engine;
    }

    @Override
    public ExportPlan plan(ExportJob job, Progress progress) {
        List<Recipe> rows = Palettes.rowsFor(job.recipes());
        if (rows.size() > MAX_SIDE) {
            throw tooMany(
                    "rows",
                    "Choose fewer presets: a game can give each part its own row, so it needs no combinations.");
        }
        ChosenSprites selection = job.selection();
        List<Part> parts = job.presets().parts();
        List<String> partNames = parts.stream().map(Part::name).distinct().toList();
        if (partNames.size() > Part.MAX_COUNT) {
            throw new Failure("These sheets have " + partNames.size()
                    + " parts of different names, and an index image can tell 255 apart. Choose fewer sheets.");
        }
        Function<OpenSheet, SheetLooks> looksOf =
                sheet -> SheetLooks.of(sheet.entry().name(), parts, partNames, rows);
        Palettes palettes = new Palettes(columns(selection, looksOf, progress), rows, partNames);

        OutputFolder out = new OutputFolder(job.out());
        List<PlannedFile> files = new ArrayList<>();
        for (OpenSheet sheet : selection.sheets()) {
            SheetLooks looks = looksOf.apply(sheet);
            List<Page> pages = sheet.sheet().pages();
            // A page is indexed again when its turn comes, so that the pages need not all be held twice.
            IntStream.range(0, pages.size())
                    .forEach(page -> files.add(new PlannedFile(
                            out.file(PageNames.of(job.options(), sheet, pages.get(page)), "_index", ".png"),
                            checkpoint -> IndexedPage.of(selection, sheet, page, looks)
                                    .picture(palettes)
                                    .png(checkpoint))));
        }
        PaletteFiles export = new PaletteFiles(
                job, palettes, out, files.stream().map(PlannedFile::path).toList(), out.file("palettes", "", ".png"));
        files.add(new PlannedFile(export.palettesFile(), palettes.picture()::png));
        files.add(PlannedFile.ofText(out.file("palettes", "", ".json"), palettes.json()));
        ExportPlan added = shaders.stream()
                .filter(shader -> shader.id().equals(job.options().get(engine)))
                .findFirst()
                .map(shader -> shader.planner().apply(export))
                .orElse(ExportPlan.of(List.of()));
        files.addAll(added.files());
        List<String> warnings = Stream.concat(
                        selection.sheets().stream()
                                .flatMap(sheet -> SameLayoutExporter.paintWarning(selection, sheet).stream()),
                        added.warnings().stream())
                .toList();
        return new ExportPlan(files, warnings, List.of()).withAnchors(added.anchors());
    }

    private static Set<Column> columns(
            ChosenSprites selection, Function<OpenSheet, SheetLooks> looksOf, Progress progress) {
        Set<Column> columns = new LinkedHashSet<>(List.of(Column.CLEAR));
        for (OpenSheet sheet : selection.sheets()) {
            SheetLooks looks = looksOf.apply(sheet);
            List<Page> pages = sheet.sheet().pages();
            for (int page = 0; page < pages.size(); page++) {
                progress.advance(page, pages.size());
                for (Column column :
                        IndexedPage.of(selection, sheet, page, looks).columns()) {
                    if (columns.add(column) && columns.size() > MAX_SIDE) {
                        throw tooMany(
                                "columns",
                                "There is one for each pair of colour and part, and for each of its fits, and the image "
                                        + pages.get(page).name()
                                        + " passes the limit. Choose fewer sheets, or bake in another layout.");
                    }
                }
            }
        }
        return columns;
    }

    private static Failure tooMany(String lines, String advice) {
        return new Failure(
                String.format(Locale.ROOT, "palettes.png would have more than %,d %s. %s", MAX_SIDE, lines, advice));
    }
}
