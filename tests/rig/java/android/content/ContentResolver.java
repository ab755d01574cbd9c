package android.content;

import android.net.Uri;
import android.os.ParcelFileDescriptor;
import java.io.IOException;

public class ContentResolver {
    public Uri insert(Uri folder, ContentValues values) {
        return new Uri(folder.path() + "/" + values.columns.get("_display_name"));
    }

    public ParcelFileDescriptor openFileDescriptor(Uri uri, String mode) throws IOException {
        return new ParcelFileDescriptor(uri.path(), mode);
    }
}
