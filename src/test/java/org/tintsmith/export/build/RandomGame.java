package org.tintsmith.export.build;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tintsmith.export.Exporter;
import org.tintsmith.export.catalog.Exporters;
import org.tintsmith.format.document.ProjectFile;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Point;
import org.tintsmith.image.Rgb;
import org.tintsmith.part.Paint;
import org.tintsmith.part.Part;
import org.tintsmith.part.SheetScope;
import org.tintsmith.project.NamedRun;
import org.tintsmith.project.Project;
import org.tintsmith.project.SheetEntry;
import org.tintsmith.project.SpriteSettings;
import org.tintsmith.project.edit.PresetEdits;
import org.tintsmith.project.edit.SheetEdits;
import org.tintsmith.recipe.Recipe;
import org.tintsmith.shape.Grip;
import org.tintsmith.support.Lists;
import org.tintsmith.support.Progress;
import org.tintsmith.testing.Folders;
import org.tintsmith.testing.Pictures;
import org.tintsmith.tint.Preset;
import org.tintsmith.tint.Tint;
import org.tintsmith.workspace.ProjectRelink;

/**
 * A small game with every kind of output, and random edits to it. Its finished art is the axe, the bow and the walk in the
 * folder "items", and the first two cells of the grid "hero", which half of all games have.
 */
final class RandomGame {
    private static final int SIDE = 8;
    private static final int METAL = 0xff808080;
    private static final int[] COLORS = {METAL, 0xffc04020, 0xff2040c0, 0xff40a040, 0xfff0e0a0};
    private static final List<String> FINISHED = List.of("axe", "bow", "walk_1", "walk_2");

    final Game game;
    private final Random random;
    private final List<String> spares = new ArrayList<>();
    private int count;

    RandomGame(Path root, long seed) {
        game = new Game(root);
        random = new Random(seed * 0x9e3779b97f4a7c15L);
        FINISHED.forEach(name -> draw("items/" + name, 1, 1));
        addFile();
        addFile();
        draw("hero", 3, 1);
        String hero =
                ", {'name': 'hero', 'path': 'hero.png', 'slicing': {'width': 8, 'height': 8, 'margin': 0, 'spacing': 0},"
                        + " 'animations': [{'name': 'idle', 'frames': ['0,0', '1,0'], 'ms': 90}], 'sprites': {'0,0': {'grip': 'center'}}}";
        Stream<String> plain = Exporters.ALL.stream()
                .filter(exporter -> exporter.usesSprites() || exporter.id().equals("glsl"))
                .map(Exporter::id)
                .map(id -> output(id, id, ""));
        Stream<String> special =
                Stream.of(output("paged", "atlas", ", 'maxSize': 64"), output("indexed", "split", ", 'indexed': true"));
        Folders.write(game.file(), """
                {'format': 'tintsmith-project', 'version': 3,
                 'sheets': [{'name': 'items', 'path': 'items', 'grip': 'auto',
                             'animations': [{'name': 'walk', 'frames': ['walk_1', 'walk_2'], 'ms': 90}],
                             'sprites': {'axe': {'paint': {'metal': [[2, 3, 4]]}}, 'bow': {'angle': 30}}}%s],
                 'parts': [{'name': 'metal', 'sheets': ['items'], 'colors': ['#808080']}],
                 'presets': [{'name': 'ice', 'steps': [{'op': 'multiply', 'color': '#80c0ff'}]},
                             {'name': 'jade', 'steps': [{'op': 'ramp', 'fit': 'sprite',
                              'stops': [{'at': 0, 'color': '#002010'}, {'at': 255, 'color': '#80ffc0'}]}]},
                             {'name': 'gold', 'sheets': ['items'],
                              'steps': [{'op': 'multiply', 'color': '#ffc020', 'parts': ['metal']}]}],
                 'outputs': [%s]}
                """.formatted(
                        seed % 2 == 0 ? hero : "", Stream.concat(plain, special).collect(Collectors.joining(", ")))
                .replace('\'', '"'));
        save();
    }

    /** Whether the name of a file or a frame is that of finished art. */
    static boolean isFinished(String name) {
        return name.matches("(.*/)?(items/(axe|bow|walk)|hero/(0|1|idle))_.*");
    }

    /** Changes something other than the finished art and its settings, and says what. */
    String editOtherWork() {
        return pick(otherEdits());
    }

    String editAnything() {
        Map<String, Runnable> edits = random.nextBoolean() ? otherEdits() : ownEdits();
        return pick(edits);
    }

    private String pick(Map<String, Runnable> edits) {
        String name = any(List.copyOf(edits.keySet()));
        edits.get(name).run();
        return name;
    }

    private Map<String, Runnable> otherEdits() {
        Project project = ProjectFile.read(game.file());
        Map<String, Runnable> edits = new LinkedHashMap<>();
        edits.put("add a sheet", this::addSheet);
        edits.put("add a file", this::addFile);
        edits.put("add a preset", () -> addPreset("items"));
        edits.put("save", this::save);
        edits.put("add a column", () -> growHero(1, 0));
        edits.put("add a row", () -> growHero(0, 1));
        if (!spares.isEmpty()) {
            String spare = any(spares);
            edits.put("repaint a file", () -> draw("items/" + spare, 1, 1));
            edits.put("set up a sprite", () -> setUp(spare));
            edits.put("remove a file", () -> {
                spares.remove(spare);
                assertThat(picture("items/" + spare).toFile().delete()).isTrue();
            });
            edits.put("rename a file", () -> {
                spares.remove(spare);
                assertThat(picture("items/" + spare)
                                .toFile()
                                .renameTo(picture("items/" + newSpare()).toFile()))
                        .isTrue();
            });
        }
        List<String> others = project.sheetNames().stream()
                .filter(name -> name.startsWith("extra"))
                .toList();
        if (!others.isEmpty()) {
            String other = any(others);
            edits.put("remove a sheet", () -> game.edit(old -> SheetEdits.remove(old, other)));
            edits.put("repaint a sheet", () -> draw(other + "/axe", 1, 1));
            edits.put("add a frame", () -> draw(other + "/run_" + ++count, 1, 1));
            edits.put("add a preset of another sheet", () -> addPreset(other));
            edits.put(
                    "add a part of another sheet",
                    () -> game.edit(old -> old.withParts(Lists.inserted(
                            old.parts(),
                            0,
                            Part.named("part" + ++count)
                                    .withColors(Set.of(Rgb.of(anyColor())))
                                    .withSheets(SheetScope.of(other))))));
        }
        project.recipes().stream()
                .filter(recipe -> recipe.name().startsWith("new"))
                .findFirst()
                .ifPresent(recipe -> {
                    edits.put("remove a preset", () -> game.edit(old -> PresetEdits.remove(old, recipe.id())));
                    edits.put(
                            "rename a preset",
                            () -> game.edit(old -> PresetEdits.rename(old, recipe.id(), "new" + ++count)));
                });
        return edits;
    }

    private Map<String, Runnable> ownEdits() {
        String sprite = any(FINISHED);
        Map<String, Runnable> edits = new LinkedHashMap<>();
        edits.put("repaint " + sprite, () -> draw("items/" + sprite, 1, 1));
        edits.put("resize " + sprite, () -> draw("items/" + sprite, 2, 1));
        edits.put("set up " + sprite, () -> setUp(sprite));
        edits.put("swap two files", () -> {
            PixelBuffer axe = Pictures.read(picture("items/axe"));
            Pictures.write(picture("items/axe"), Pictures.read(picture("items/bow")));
            Pictures.write(picture("items/bow"), axe);
        });
        edits.put(
                "change a preset",
                () -> game.edit(old -> PresetEdits.change(
                        old,
                        any(old.recipes().stream()
                                        .filter(recipe -> !recipe.usesFit())
                                        .toList())
                                .id(),
                        recipe -> recipe.withSteps(List.of(recipe.steps().get(0).withTint(anyTint()))))));
        edits.put(
                "move a preset",
                () -> game.edit(old -> PresetEdits.move(old, any(old.recipes()).id(), 0)));
        edits.put("repaint a frame", () -> draw("items/walk_2", 1, 1));
        edits.put(
                "change a part",
                () -> game.edit(old -> old.withParts(old.parts().stream()
                        .map(part -> part.withColors(Set.of(Rgb.of(anyColor()))))
                        .toList())));
        edits.put("key a colour out", () -> changeItems(sheet -> sheet.withKey(Rgb.of(anyColor()))));
        edits.put(
                "change the grip",
                () -> changeItems(sheet -> sheet.withGrip(any(List.of(Grip.Rule.CENTER, Grip.Rule.AUTO)))));
        edits.put(
                "change the walk",
                () -> changeItems(sheet -> sheet.withAnimations(
                        List.of(new NamedRun("walk", List.of("walk_1", any(FINISHED)), 50 + random.nextInt(100))))));
        edits.put(
                "choose sprites",
                () -> game.edit(old -> old.withOutputs(old.outputs().stream()
                        .map(output -> output.change(settings ->
                                settings.withSprites(Map.of("items", Set.copyOf(List.of("walk_1", "walk_2", sprite))))))
                        .toList())));
        edits.put(
                "delete an output",
                () -> assertThat(game.first("split/items").toFile().delete()).isTrue());
        return edits;
    }

    private void save() {
        game.edit(project -> ProjectRelink.of(project, List.of(), Progress.NONE).project());
    }

    /** Its image has the name of a finished one, and it may come before the finished sheets. */
    private void addSheet() {
        String name = "extra" + ++count;
        draw(name + "/axe", 1, 1);
        game.edit(project -> project.withSheets(Lists.inserted(
                project.sheets(),
                random.nextInt(project.sheets().size() + 1),
                SheetEntry.of(game.root().resolve(name)))));
    }

    private void addFile() {
        draw("items/" + newSpare(), 1, 1);
    }

    private String newSpare() {
        spares.add(any(List.of("a", "m", "z")) + ++count + "x");
        return spares.get(spares.size() - 1);
    }

    private void addPreset(String sheet) {
        Recipe recipe = Recipe.of(Preset.of("new" + ++count, anyTint())).withSheets(SheetScope.of(sheet));
        game.edit(project -> PresetEdits.insert(project, 0, recipe));
    }

    private void setUp(String key) {
        UnaryOperator<SpriteSettings> change = any(List.<UnaryOperator<SpriteSettings>>of(
                settings -> settings.withName("named" + ++count),
                settings -> settings.withGrip(new Grip.At(new Point(random.nextInt(SIDE), random.nextInt(SIDE)))),
                settings ->
                        settings.withPaint(new Paint(List.of(new Paint.Run(1, 2 + random.nextInt(4), 5, "metal"))))));
        changeItems(sheet -> sheet.changeSprites(List.of(key), (same, settings) -> change.apply(settings)));
        save();
    }

    private void changeItems(UnaryOperator<SheetEntry> change) {
        game.edit(project -> project.changeSheet("items", change));
    }

    private void growHero(int columns, int rows) {
        PixelBuffer old = Pictures.read(picture("hero"));
        PixelBuffer grown = drawn(old.width() / SIDE + columns, old.height() / SIDE + rows);
        grown.paste(old, 0, 0);
        Pictures.write(picture("hero"), grown);
    }

    private void draw(String name, int columns, int rows) {
        Pictures.write(picture(name), drawn(columns, rows));
    }

    private PixelBuffer drawn(int columns, int rows) {
        return Pictures.drawn(
                columns * SIDE, rows * SIDE, (x, y) -> x % SIDE == 0 || random.nextInt(5) == 0 ? 0 : anyColor());
    }

    private Path picture(String name) {
        return game.root().resolve(name + ".png");
    }

    private Tint anyTint() {
        return Tint.multiply(Rgb.of(random.nextInt()));
    }

    private int anyColor() {
        return COLORS[random.nextInt(COLORS.length)];
    }

    private <T> T any(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private static String output(String name, String target, String keys) {
        return "{'name': '" + name + "', 'target': '" + target + "', 'folder': 'out/" + name + "'" + keys + "}";
    }
}
