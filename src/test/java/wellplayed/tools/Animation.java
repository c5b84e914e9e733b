package wellplayed.tools;

import java.awt.Image;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;

/** Writes pictures as a GIF that repeats. */
final class Animation {
    private static final double SCALE = 0.6;

    private Animation() {}

    static void write(Path file, List<BufferedImage> frames, int hundredthsEach) throws IOException {
        ImageWriter writer = ImageIO.getImageWritersByFormatName("gif").next();
        Files.deleteIfExists(file);
        try (javax.imageio.stream.ImageOutputStream out = ImageIO.createImageOutputStream(file.toFile())) {
            writer.setOutput(out);
            writer.prepareWriteSequence(null);
            for (BufferedImage frame : frames) {
                BufferedImage small = shrink(frame);
                IIOMetadata data =
                        writer.getDefaultImageMetadata(ImageTypeSpecifier.createFromRenderedImage(small), null);
                data.mergeTree(data.getNativeMetadataFormatName(), timing(data, hundredthsEach));
                writer.writeToSequence(new IIOImage(small, null, data), null);
            }
            writer.endWriteSequence();
        }
    }

    private static BufferedImage shrink(BufferedImage frame) {
        int width = (int) (frame.getWidth() * SCALE);
        int height = (int) (frame.getHeight() * SCALE);
        BufferedImage small = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        small.getGraphics().drawImage(frame.getScaledInstance(width, height, Image.SCALE_AREA_AVERAGING), 0, 0, null);
        return small;
    }

    private static IIOMetadataNode timing(IIOMetadata data, int hundredths) {
        IIOMetadataNode root = new IIOMetadataNode(data.getNativeMetadataFormatName());
        child(
                root,
                "GraphicControlExtension",
                Map.of(
                        "delayTime",
                        "" + hundredths,
                        "disposalMethod",
                        "none",
                        "userInputFlag",
                        "FALSE",
                        "transparentColorFlag",
                        "FALSE",
                        "transparentColorIndex",
                        "0"));
        child(
                        child(root, "ApplicationExtensions", Map.of()),
                        "ApplicationExtension",
                        Map.of("applicationID", "NETSCAPE", "authenticationCode", "2.0"))
                .setUserObject(new byte[] {1, 0, 0}); // Repeat without end.
        return root;
    }

    private static IIOMetadataNode child(IIOMetadataNode parent, String name, Map<String, String> attributes) {
        IIOMetadataNode node = new IIOMetadataNode(name);
        attributes.forEach(node::setAttribute);
        parent.appendChild(node);
        return node;
    }
}
