package org.tintsmith.cli;

import org.tintsmith.format.document.PresetFile;

/** A preset file with the preset that {@code match} has learned, and a line on how that was found. */
record AddedPreset(PresetFile.Contents file, String verdict) {}
