package android.app;

import android.content.ComponentName;
import android.content.Context;
import android.content.Intent;
import android.os.Rig;
import android.view.Window;

public class Activity extends Context {
    private final Intent intent = Rig.intent;
    private volatile boolean isFinishing;

    Activity() {
        Rig.intent = Intent.makeMainActivity(null);
    }

    public Application getApplication() { return new Application(); }

    public ComponentName getComponentName() { return new ComponentName(); }

    public Intent getIntent() { return intent; }

    public Window getWindow() { return new Window(); }

    public void startActivity(Intent intent) { intent.start(); }

    public void finish() {
        isFinishing = true;
        Rig.report("finish", "");
    }

    public boolean isFinishing() { return isFinishing; }

    public boolean isDestroyed() { return Rig.isDestroyed; }
}
