package org.tintsmith.ui.feature.reference;

import java.util.Optional;
import org.tintsmith.ui.control.Action;
import org.tintsmith.ui.control.Prompts;
import org.tintsmith.ui.feature.Feature;
import org.tintsmith.ui.feature.MenuGroup;
import org.tintsmith.ui.feature.Workbench;
import org.tintsmith.ui.model.EditorModel;
import org.tintsmith.ui.model.Signal;

/** Materials that are taken from a finished picture. */
public final class ReferenceFeature implements Feature {
    public final ReferenceController references;

    private Optional<ReferenceDialog> dialog = Optional.empty();

    public ReferenceFeature(EditorModel model, Prompts prompts) {
        references = new ReferenceController(model, prompts);
    }

    @Override
    public void install(Workbench window) {
        EditorModel model = window.model;
        window.menus.add(
                MenuGroup.PRESET_SOURCES,
                new Action("Take a material from a picture…", references::choose)
                        .enabledWhen(() -> model.selection.lead().isPresent(), model.selection.changed()));
        Signal.onChange(
                () -> {
                    dialog.ifPresent(ReferenceDialog::close);
                    dialog = references
                            .offer()
                            .get()
                            .map(offer -> new ReferenceDialog(window.stage, model.options, offer));
                    dialog.ifPresent(ReferenceDialog::show);
                },
                references.offer());
        Signal.onChange(() -> dialog.ifPresent(ReferenceDialog::showTaker), model.parts.changed());
    }
}
