package org.tintsmith.export;

import org.tintsmith.support.Words;

/**
 * How close an engine comes to a preset.
 *
 * @param levels the largest error in a channel
 * @param remark a condition, or the reason why it must be baked; may be empty
 */
public record Fidelity(boolean mustBeBaked, int levels, String remark) {
    public static final Fidelity EXACT = within(0, "");

    public static Fidelity within(int levels, String remark) {
        return new Fidelity(false, levels, remark);
    }

    public static Fidelity baked(String reason) {
        return new Fidelity(true, 255, reason);
    }

    public String describe() {
        String verdict = levels == 0 ? "exact" : "within " + Words.count(levels, "level");
        return (mustBeBaked ? "must be baked" : verdict) + (remark.isEmpty() ? "" : " (" + remark + ")");
    }
}
