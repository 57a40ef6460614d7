package org.tintsmith.format.image;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.luciad.imageio.webp.WebPImageReaderSpi;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import org.tintsmith.sheet.ColorProfile;
import org.tintsmith.support.Failure;

/** WebP, through libwebp. Its native code is loaded only when such a file is met. */
final class WebpFile {
    private static final int ANIMATION_FLAG = 2;
    private static final int PROFILE_START = 38;

    private WebpFile() {}

    static boolean isWebp(ImageInputStream in) throws IOException {
        String start = new String(ImageIoFile.head(in, 12).array(), ISO_8859_1);
        return start.startsWith("RIFF") && start.endsWith("WEBP");
    }

    static boolean isReader(ImageReader reader) {
        return reader.getOriginatingProvider() instanceof WebPImageReaderSpi;
    }

    static BufferedImage read(ImageReader reader) throws IOException {
        try {
            return reader.read(0);
        } catch (OutOfMemoryError error) {
            // The library reports some damage in this way. The heap's own error has a message.
            if (error.getMessage() == null) {
                throw ImageFiles.damaged();
            }
            throw error;
        }
    }

    /** A profile is the chunk that follows the extended header. */
    static ColorProfile profile(ImageInputStream in) throws IOException {
        ByteBuffer head = ImageIoFile.head(in, PROFILE_START);
        long length = Integer.toUnsignedLong(head.getInt(PROFILE_START - 4));
        if (!head.slice(PROFILE_START - 8, 4).equals(ISO_8859_1.encode("ICCP")) || length > in.length()) {
            return ColorProfile.NONE;
        }
        byte[] icc = new byte[(int) length];
        in.seek(PROFILE_START);
        in.readFully(icc);
        return ColorProfile.ofIcc(icc);
    }

    /** Refuses a file that is cut short or that moves. */
    static ImageReader reader(ImageInputStream in) throws IOException {
        ByteBuffer head = ImageIoFile.head(in, 21);
        if (Integer.toUnsignedLong(head.getInt(4)) + 8 > in.length()) {
            throw ImageFiles.damaged();
        }
        if (head.get(15) == 'X' && (head.get(20) & ANIMATION_FLAG) != 0) {
            throw new Failure("it is an animated WebP, which Tintsmith does not read. Save it as an APNG.");
        }
        return new WebPImageReaderSpi().createReaderInstance();
    }
}
