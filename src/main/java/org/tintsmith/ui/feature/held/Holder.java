package org.tintsmith.ui.feature.held;

import org.tintsmith.project.OpenSprite;
import org.tintsmith.render.solid.FirstPerson;
import org.tintsmith.render.solid.HeldItem;
import org.tintsmith.render.solid.HeldPicture;
import org.tintsmith.render.solid.ItemModel;
import org.tintsmith.render.solid.ThirdPerson;

/** What holds the item in the Held view. */
enum Holder {
    FIST("In a fist", "In a fist"),
    THIRD_PERSON("Minecraft, third person", "Third person"),
    FIRST_PERSON("Minecraft, first person", "First person");

    final String label;
    final String shortLabel;

    Holder(String label, String shortLabel) {
        this.label = label;
        this.shortLabel = shortLabel;
    }

    /** Whether the view can go round the item. */
    boolean turns() {
        return this != FIRST_PERSON;
    }

    HeldPicture picture(HeldItem item, OpenSprite sprite) {
        return switch (this) {
            case FIST -> item;
            case THIRD_PERSON -> new ThirdPerson(item, modelOf(item, sprite));
            case FIRST_PERSON -> new FirstPerson(item, modelOf(item, sprite));
        };
    }

    private static ItemModel modelOf(HeldItem item, OpenSprite sprite) {
        return ItemModel.of(
                sprite.sprite().bounds(),
                item.shape()::bounds,
                item.grip(),
                item.angle(),
                sprite.isOuterSideClockwise());
    }
}
