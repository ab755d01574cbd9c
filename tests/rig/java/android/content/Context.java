package android.content;

import android.content.res.AssetManager;
import android.os.Rig;
import android.os.Vibrator;
import android.view.inputmethod.InputMethodManager;

public class Context {
    public static final String INPUT_METHOD_SERVICE = "input_method";

    public AssetManager getAssets() { return new AssetManager(); }

    public ContentResolver getContentResolver() { return new ContentResolver(); }

    public Object getSystemService(String name) {
        switch (name) {
            case "vibrator":
                return new Vibrator();
            case "clipboard":
                Rig.needMainThread("the clipboard");
                return new ClipboardManager();
            case INPUT_METHOD_SERVICE:
                return new InputMethodManager();
            default:
                Rig.report("fault", "the service " + name + " has no stand-in");
                return null;
        }
    }
}
