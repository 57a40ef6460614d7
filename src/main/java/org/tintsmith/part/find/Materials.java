package org.tintsmith.part.find;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The materials of some art. They are found without regard to any click, so each texel of one picks the same. */
final class Materials {
  private final Census census;
  private final List<Ramp> ramps;
  private final List<Ramp> materials = new ArrayList<>();
  Materials(Census census) {
    this.census = census;
    ramps = Ramps.in(census);
    Ramp steel = new Ramp();
    Map<Ramp, Ramp> byLeader = new LinkedHashMap<>();
    for (Ramp ramp : ramps) {
      if (ramp.isSteel()) { ramp.swatches().forEach(steel::add); continue; }
      Ramp leader = byLeader.keySet().stream().filter(larger -> larger.isLike(ramp) || isStray(ramp, larger))
          .min(Comparator.comparingDouble(larger -> larger.turnTo(ramp.hue()))).orElse(ramp);
      Ramp material = byLeader.computeIfAbsent(leader, first -> new Ramp());
      for (Swatch swatch : ramp.swatches()) {
        boolean grey = swatch.saturation() < 3 || (swatch.saturation() <= Swatch.GREY && ramp.turnTo(swatch.hue()) > 45);
        (grey ? steel : material).add(swatch);
      }
    }
    Stream.concat(Stream.of(steel), byLeader.values().stream()).filter(material -> material.count() > 0)
        .sorted(Comparator.comparingLong(Ramp::count).reversed()).forEachOrdered(materials::add);
  }
  /** Whether a small ramp only repeats the shades of a much larger one. */
  private static boolean isStray(Ramp small, Ramp large) {
    return small.count() * 20 < large.count() && large.turnTo(small.hue()) < 30 && small.swatches().stream()
        .allMatch(swatch -> large.swatches().stream().anyMatch(shade -> shade.stepTo(swatch) < 0.2));
  }
  /** The largest comes first. */
  List<Ramp> all() { return materials; }
  /** A colour of ink is a material by itself. */
  Ramp materialOf(Swatch swatch) { return holding(swatch, materials); }
  /** The material, but of steel only the tint that this colour has, so that blue steel can be told from grey. */
  Ramp kindOf(Swatch swatch) {
    Ramp material = materialOf(swatch);
    if (!material.isSteel() || census.isInk(swatch)) { return material; }
    Ramp ramp = holding(swatch, ramps);
    return Ramp.of(ramp.swatches().stream().filter(shade -> (shade.saturation() < Fit.TINTED) == (swatch.saturation() < Fit.TINTED))
        .filter(shade -> shade.saturation() < Fit.TINTED || Math.abs(Swatch.turn(shade.hue(), swatch.hue())) <= 25).toList());
  }
  private static Ramp holding(Swatch swatch, List<Ramp> ramps) {
    return ramps.stream().filter(ramp -> ramp.swatches().contains(swatch)).findFirst().orElseGet(() -> Ramp.of(List.of(swatch)));
  }
}
