package android.content;

import android.os.Rig;

public class ClipboardManager {
    private static CharSequence text;

    public void setText(CharSequence value) {
        Rig.checkParcel(value);
        text = value;
        Rig.report("clipboard", value.toString());
    }

    public CharSequence getText() { return text; }
}
