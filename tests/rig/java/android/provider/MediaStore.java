package android.provider;

import android.net.Uri;
import android.os.Rig;

public class MediaStore {
    public static class Downloads {
        public static final Uri EXTERNAL_CONTENT_URI = new Uri(Rig.DATA + "/../Download");

        static {
            Rig.needSdk(29, "MediaStore.Downloads");
        }
    }
}
