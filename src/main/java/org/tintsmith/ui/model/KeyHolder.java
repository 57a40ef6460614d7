package org.tintsmith.ui.model;

import java.util.Set;
import java.util.function.UnaryOperator;

/** Something beside the project that holds sprites by their keys, and wants them to follow their pictures. */
interface KeyHolder {
    Set<String> keysOn(String sheet);

    /** It is called just before the sheet's new art is announced. */
    void moveKeys(String sheet, UnaryOperator<String> newKey);
}
