package android.view;

public class DisplayCutout {
    public int getSafeInsetLeft() { return 0; }

    public int getSafeInsetTop() { return 60; }

    public int getSafeInsetRight() { return 0; }

    public int getSafeInsetBottom() { return 0; }
}
