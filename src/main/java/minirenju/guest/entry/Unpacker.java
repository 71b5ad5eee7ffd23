package minirenju.guest.entry;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import minirenju.record.RecordException;
import org.apache.commons.io.IOUtils;

/** Copies one student's files out of folders and zips, within one limit for all of them. */
public final class Unpacker {
    public static final int MAX_FILES = 20_000;
    static final int MAX_MEGABYTES = 100;

    private long bytesLeft = MAX_MEGABYTES << 20;
    private int filesLeft = MAX_FILES;

    public void unzip(Path archive, Path folder) {
        try (ZipFile zip = HandedFile.openZip(archive)) {
            copy(HandedFile.inZip(zip), folder);
        } catch (IOException e) {
            throw new IllegalArgumentException(
                    archive.getFileName() + " is damaged, or is not a zip; hand it in again as a .zip", e);
        }
    }

    void copy(List<HandedFile> files, Path folder) {
        filesLeft -= files.size();
        if (filesLeft < 0 || files.stream().mapToDouble(HandedFile::size).sum() > bytesLeft) {
            throw tooLarge();
        }
        for (HandedFile file : files) {
            try {
                copy(file, folder);
            } catch (ZipException | EOFException e) {
                throw new IllegalArgumentException(file.path() + " is damaged in its zip; hand it in again", e);
            } catch (InvalidPathException e) {
                throw new IllegalArgumentException(file.path() + " cannot be a file's name here; rename it", e);
            } catch (IOException e) {
                throw new IllegalArgumentException(
                        file.path() + " cannot be copied: "
                                + RecordException.from(e).getMessage(),
                        e);
            }
        }
    }

    static IllegalArgumentException tooLarge() {
        return new IllegalArgumentException("it unpacks to more than " + MAX_MEGABYTES + " MB or " + MAX_FILES
                + " files; leave out what the program does not need");
    }

    private void copy(HandedFile file, Path folder) throws IOException {
        Path target = folder.resolve(inLocalLetters(file.path())).normalize();
        if (!target.startsWith(folder.normalize())) {
            throw new IllegalArgumentException(
                    "the name " + file.path() + " in its zip leads outside its folder; make the zip again");
        }
        Files.createDirectories(target.getParent());
        try (InputStream in = file.content().get();
                OutputStream out = Files.newOutputStream(target)) {
            // A zip may understate a size.
            bytesLeft -= IOUtils.copyLarge(in, out, 0, bytesLeft + 1);
        }
        if (bytesLeft < 0) {
            throw tooLarge();
        }
        // Zips and course systems lose the mark of a script or a compiled program.
        target.toFile().setExecutable(true);
    }

    /** A letter that this locale cannot put in a file's name is written as its number. */
    private static String inLocalLetters(String path) {
        CharsetEncoder local =
                Charset.forName(System.getProperty("sun.jnu.encoding", "UTF-8")).newEncoder();
        return path.codePoints()
                .mapToObj(Character::toString)
                .map(letter -> local.canEncode(letter) ? letter : "_" + Integer.toHexString(letter.codePointAt(0)))
                .collect(Collectors.joining());
    }
}
