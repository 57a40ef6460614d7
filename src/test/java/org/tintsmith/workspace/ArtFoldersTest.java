package org.tintsmith.workspace;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.tintsmith.export.Exporter;
import org.tintsmith.export.build.Build;
import org.tintsmith.export.catalog.Exporters;
import org.tintsmith.format.document.ProjectFile;
import org.tintsmith.format.image.ImageFiles;
import org.tintsmith.project.Project;
import org.tintsmith.support.Progress;
import org.tintsmith.testing.Folders;
import org.tintsmith.testing.Pictures;

class ArtFoldersTest {
    @TempDir
    Path folder;

    static Stream<String> targets() {
        return Exporters.ALL.stream().map(Exporter::id);
    }

    @ParameterizedTest
    @MethodSource("targets")
    void anOutputsFolderIsLeftOutJustIfItsTargetWritesPictures(String target) {
        for (int i = 0; i < 2; i++) {
            Pictures.write(folder.resolve("art/fire_" + i + ".png"), Pictures.speckles(new Random(i), 8, 8));
        }
        Project project = ProjectFile.read(Folders.write(folder.resolve("a.tintsmith"), """
                {"format": "tintsmith-project", "version": 3,
                 "sheets": [{"name": "art", "path": "art", "grip": "center"}],
                 "presets": [{"name": "dim", "steps": [{"op": "multiply", "color": "#808080"}]}],
                 "outputs": [{"name": "x", "target": "%s", "folder": "art/out"}]}
                """.formatted(target)));
        boolean writesPictures =
                Build.preview(project, project.outputs().get(0), List.of(), Progress.NONE).files().stream()
                        .anyMatch(ImageFiles::isImageName);

        assertThat(ArtFolders.scan(project, project.sheets().get(0)).outputs()).hasSize(writesPictures ? 1 : 0);
    }
}
