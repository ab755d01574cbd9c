package android.os;

import java.io.FileDescriptor;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.lang.reflect.Field;

public class ParcelFileDescriptor {
    private final RandomAccessFile file;

    public ParcelFileDescriptor(String path, String mode) throws IOException {
        file = new RandomAccessFile(path, mode.equals("w") ? "rw" : "r");
    }

    public int getFd() throws IOException, ReflectiveOperationException {
        Field number = FileDescriptor.class.getDeclaredField("fd");
        number.setAccessible(true);
        return number.getInt(file.getFD());
    }

    public void close() throws IOException { file.close(); }
}
