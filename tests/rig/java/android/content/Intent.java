package android.content;

import android.net.Uri;
import android.os.Parcelable;
import android.os.Rig;
import java.util.HashMap;
import java.util.Map;

public class Intent {
    public static final String ACTION_SEND = "android.intent.action.SEND";
    public static final String EXTRA_TEXT = "android.intent.extra.TEXT";
    private static final String ACTION_MAIN = "android.intent.action.MAIN";
    private static final int FLAG_GRANT_READ_URI_PERMISSION = 0x1, FLAG_ACTIVITY_NEW_TASK = 0x10000000;

    private final String action;
    private final Map<String, Object> extras = new HashMap<>();
    private String type;
    private Uri data;
    private int flags;

    public Intent(String action) { this.action = action; }

    public static Intent makeMainActivity(ComponentName component) { return new Intent(ACTION_MAIN); }

    public static Intent createChooser(Intent target, CharSequence title) { return target; }

    public String getAction() { return action; }

    public Uri getData() { return data; }

    public int getFlags() { return flags; }

    public CharSequence getCharSequenceExtra(String name) { return (CharSequence) extras.get(name); }

    public Parcelable getParcelableExtra(String name) { return (Parcelable) extras.get(name); }

    public Intent setData(Uri data) {
        this.data = data;
        return this;
    }

    public Intent setType(String type) {
        this.type = type;
        return this;
    }

    public Intent addFlags(int flags) {
        this.flags |= flags;
        return this;
    }

    public Intent putExtra(String name, String value) {
        extras.put(name, value);
        return this;
    }

    public Intent putExtra(String name, Parcelable value) {
        extras.put(name, value);
        return this;
    }

    /** Reports what starting an activity with this intent would do. */
    public void start() {
        boolean isShare = action.equals(ACTION_SEND) && type != null;
        if (action.equals(ACTION_MAIN) && (flags & FLAG_ACTIVITY_NEW_TASK) != 0) {
            Rig.report("launch", "");
        } else if (isShare && extras.get(EXTRA_TEXT) instanceof String text) {
            Rig.checkParcel(text);
            Rig.report("share text", text);
        } else if (isShare && extras.get("android.intent.extra.STREAM") instanceof Uri file && (flags & FLAG_GRANT_READ_URI_PERMISSION) != 0) {
            Rig.report("share file", file.path());
        } else {
            Rig.report("fault", "nothing could use this intent: " + action);
        }
    }
}
