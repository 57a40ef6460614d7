package org.tintsmith.sheet;

import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;

/** What a PNG's colour chunks mean. The first that is understood counts: cICP, iCCP, sRGB, and then gAMA with cHRM. */
final class ChunkColors {
    /** The x and y of white, red, green and blue, as cHRM lists them. */
    private static final double[] SRGB = {0.3127, 0.3290, 0.64, 0.33, 0.30, 0.60, 0.15, 0.06};

    /** By their numbers in cICP: sRGB, Rec. 2020 and Display P3. */
    private static final Map<Integer, double[]> PRIMARIES = Map.of(
            1, SRGB,
            9, new double[] {0.3127, 0.3290, 0.708, 0.292, 0.170, 0.797, 0.131, 0.046},
            12, new double[] {0.3127, 0.3290, 0.680, 0.320, 0.265, 0.690, 0.150, 0.060});

    /** Bradford's responses of the eye's three cones to X, to Y and to Z. */
    private static final double[][] CONES = {
        {0.8951, -0.7502, 0.0389}, {0.2664, 1.7135, -0.0685}, {-0.1614, 0.0367, 1.0296}
    };

    private ChunkColors() {}

    /** Empty for sRGB. */
    static Optional<byte[]> icc(ColorProfile profile) {
        return profile.find("cICP")
                .filter(codes -> codes.length() == 4)
                .flatMap(codes -> ofCodes(codes.bytes()))
                .or(() -> profile.icc().filter(IccProfiles::isRgb))
                .or(() -> profile.find("sRGB").isPresent() ? Optional.empty() : ofGamma(profile));
    }

    private static Optional<byte[]> ofCodes(byte[] codes) {
        Optional<DoubleUnaryOperator> curve = switch (codes[1]) {
            case 1, 6, 14, 15 -> Optional.of(power(2.4));
            case 4 -> Optional.of(power(2.2));
            case 5 -> Optional.of(power(2.8));
            case 8 -> Optional.of(power(1));
            case 13 -> Optional.of(ChunkColors::srgbCurve);
            default -> Optional.empty();
        };
        return Optional.ofNullable(PRIMARIES.get((int) codes[0]))
                .flatMap(points -> curve.map(toLight -> IccProfiles.of(adapted(points), toLight)));
    }

    /** Programs write a gamma of 2.2 for sRGB, so that is what it is taken for. */
    private static Optional<byte[]> ofGamma(ColorProfile profile) {
        Optional<DoubleUnaryOperator> curve = profile.find("gAMA")
                .filter(chunk -> chunk.length() == 4 && chunk.intAt(0) > 0)
                .map(chunk -> ColorProfile.UNIT / chunk.intAt(0))
                .filter(gamma -> Math.abs(gamma - 2.2) > 0.05)
                .map(ChunkColors::power);
        Optional<double[]> points = profile.find("cHRM")
                .filter(chunk -> chunk.length() == 4 * SRGB.length)
                .map(chunk -> IntStream.range(0, SRGB.length)
                        .mapToDouble(i -> chunk.intAt(4 * i) / ColorProfile.UNIT)
                        .toArray())
                .filter(own -> IntStream.range(0, own.length).anyMatch(i -> Math.abs(own[i] - SRGB[i]) > 0.001))
                .filter(own -> Arrays.stream(adapted(own))
                        .flatMapToDouble(Arrays::stream)
                        .allMatch(Double::isFinite));
        return curve.isEmpty() && points.isEmpty()
                ? Optional.empty()
                : Optional.of(IccProfiles.of(adapted(points.orElse(SRGB)), curve.orElse(ChunkColors::srgbCurve)));
    }

    private static double srgbCurve(double value) {
        return value <= 0.04045 ? value / 12.92 : Math.pow((value + 0.055) / 1.055, 2.4);
    }

    private static DoubleUnaryOperator power(double gamma) {
        return value -> Math.pow(value, gamma);
    }

    /** The XYZ of the three primaries, scaled to add up to their white, as they look where that white is D50. */
    private static double[][] adapted(double[] points) {
        double[] white = scaled(xyz(points, 0), 1 / points[1]);
        double[][] primaries = {xyz(points, 1), xyz(points, 2), xyz(points, 3)};
        double[] amounts = solve(primaries, white);
        double[] from = combine(CONES, white);
        double[] to = combine(CONES, IccProfiles.D50);
        double[][] adapted = new double[3][];
        Arrays.setAll(adapted, channel -> {
            double[] cones = combine(CONES, scaled(primaries[channel], amounts[channel]));
            Arrays.setAll(cones, i -> cones[i] * to[i] / from[i]);
            return solve(CONES, cones);
        });
        return adapted;
    }

    private static double[] xyz(double[] points, int index) {
        double x = points[2 * index];
        double y = points[2 * index + 1];
        return new double[] {x, y, 1 - x - y};
    }

    private static double[] scaled(double[] vector, double factor) {
        return Arrays.stream(vector).map(value -> value * factor).toArray();
    }

    private static double[] combine(double[][] vectors, double[] amounts) {
        return IntStream.range(0, 3)
                .mapToDouble(i -> vectors[0][i] * amounts[0] + vectors[1][i] * amounts[1] + vectors[2][i] * amounts[2])
                .toArray();
    }

    /** The amounts of three vectors that {@link #combine} to the sum, by Cramer's rule. */
    private static double[] solve(double[][] vectors, double[] sum) {
        return IntStream.range(0, 3)
                .mapToDouble(i -> volume(sum, vectors[(i + 1) % 3], vectors[(i + 2) % 3])
                        / volume(vectors[0], vectors[1], vectors[2]))
                .toArray();
    }

    private static double volume(double[] a, double[] b, double[] c) {
        return a[0] * (b[1] * c[2] - b[2] * c[1])
                - a[1] * (b[0] * c[2] - b[2] * c[0])
                + a[2] * (b[0] * c[1] - b[1] * c[0]);
    }
}
