package android.view;

import android.os.IBinder;
import android.os.Rig;

public class View {
    public IBinder getWindowToken() { return null; }

    public boolean requestFocus() { return true; }

    public WindowInsets getRootWindowInsets() {
        Rig.needMainThread("a view");
        return new WindowInsets();
    }
}
