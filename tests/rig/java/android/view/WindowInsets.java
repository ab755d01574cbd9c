package android.view;

import android.os.Rig;

public class WindowInsets {
    public int getSystemWindowInsetLeft() { return 0; }

    public int getSystemWindowInsetTop() { return 36; }

    public int getSystemWindowInsetRight() { return 0; }

    public int getSystemWindowInsetBottom() { return 72; }

    public DisplayCutout getDisplayCutout() {
        Rig.needSdk(28, "getDisplayCutout");
        return new DisplayCutout();
    }
}
