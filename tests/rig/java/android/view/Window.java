package android.view;

import android.graphics.Rect;
import android.os.Rig;
import java.util.List;

public class Window {
    public View getDecorView() { return new View(); }

    public void setSoftInputMode(int mode) {}

    public void setSystemGestureExclusionRects(List<Rect> areas) {
        Rig.needSdk(29, "setSystemGestureExclusionRects");
        Rig.needMainThread("a window");
    }
}
