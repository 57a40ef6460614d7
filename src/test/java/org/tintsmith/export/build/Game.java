package org.tintsmith.export.build;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tintsmith.format.document.ProjectFile;
import org.tintsmith.format.io.FileStamp;
import org.tintsmith.image.Argb;
import org.tintsmith.project.Project;
import org.tintsmith.support.Progress;
import org.tintsmith.testing.Folders;
import org.tintsmith.testing.Outcome;
import org.tintsmith.testing.Pictures;

/** A project of two sheets of four sprites each, and three presets, in a folder. */
record Game(Path root) {
    static final String SPLIT = "{'name': 'items', 'target': 'split', 'folder': 'out'}";
    static final String ATLAS = "{'name': 'pack', 'target': 'atlas', 'folder': 'out'}";

    static Game in(Path root, String... outputs) {
        Game game = new Game(root);
        game.draw("a", 1);
        game.draw("b", 2);
        game.save(outputs);
        return game;
    }

    Path file() {
        return root.resolve("game.tintsmith");
    }

    Path out() {
        return root.resolve("out");
    }

    Path record() {
        return out().resolve(BuildRecord.FILE_NAME);
    }

    void draw(String sheet, int seed) {
        Random random = new Random(seed);
        Pictures.write(
                root.resolve(sheet + ".png"), Pictures.drawn(8, 8, (x, y) -> random.nextInt() | Argb.ALPHA_MASK));
    }

    void save(String... outputs) {
        Folders.write(file(), """
                {'format': 'tintsmith-project', 'version': 2,
                 'sheets': [{'name': 'a', 'path': 'a.png', 'slicing': {'width': 4, 'height': 4, 'margin': 0, 'spacing': 0}},
                            {'name': 'b', 'path': 'b.png', 'slicing': {'width': 4, 'height': 4, 'margin': 0, 'spacing': 0}}],
                 'presets': [{'name': 'ice', 'group': 'g', 'steps': [{'op': 'hsl', 'hue': 10}]},
                             {'name': 'fire', 'group': 'g', 'steps': [{'op': 'multiply', 'color': '#ff8040'}]},
                             {'name': 'moss', 'group': 'h', 'steps': [{'op': 'hsl', 'hue': 30}]}],
                 'outputs': [%s]}
                """.formatted(String.join(", ", outputs)).replace('\'', '"'));
    }

    static String with(String output, String keys) {
        return output.substring(0, output.length() - 1) + ", " + keys + "}";
    }

    void edit(UnaryOperator<Project> change) {
        ProjectFile.write(change.apply(ProjectFile.read(file())), file());
    }

    Build.Report build() {
        return build(Build.Mode.WRITE, Progress.NONE);
    }

    Build.Report build(Build.Mode mode, Progress progress) {
        Project project = ProjectFile.read(file());
        return Build.run(project, project.outputs(), List.of(file()), mode, progress);
    }

    Outcome command(Object... flags) {
        return Outcome.ofTintsmith(
                Stream.concat(Stream.of("build", file()), Stream.of(flags)).toArray());
    }

    /** The digest of each file in the output folder. */
    Map<String, String> contents() {
        return Folders.list(out()).stream()
                .collect(Collectors.toMap(name -> name, name -> Digests.ofFile(out().resolve(name))));
    }

    Map<Path, FileStamp> stamps() {
        return Folders.list(root).stream().map(root::resolve).collect(Collectors.toMap(file -> file, FileStamp::of));
    }

    Path first(String prefix) {
        return out().resolve(Folders.list(out()).stream()
                .filter(name -> name.startsWith(prefix))
                .findFirst()
                .orElseThrow());
    }
}
