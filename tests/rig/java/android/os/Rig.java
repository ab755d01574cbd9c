package android.os;

import android.app.AlertDialog;
import android.content.Intent;
import android.net.Uri;
import java.util.SimpleTimeZone;
import java.util.TimeZone;

/** The rig's own class: its entry point, and what the tests do to the Java side. */
public class Rig {
    public static final int SDK = Integer.parseInt(System.getenv("RIG_SDK"));
    /** The app's data folder. The phone's Download folder is beside it. */
    public static final String DATA = System.getenv("RIG_DATA");

    /** The intent of the next activity. */
    public static Intent intent = Intent.makeMainActivity(null);
    public static volatile boolean isDestroyed;
    private static Thread main;

    /** Takes the rig's library, the folder of stand-ins and the game's library. */
    public static void main(String[] arguments) {
        main = Thread.currentThread();
        System.load(arguments[0]);
        play(arguments[1], arguments[2]);
        Runtime.getRuntime().halt(0);
    }

    private static native void play(String standIns, String game);

    public static native void report(String what, String text);

    public static void needMainThread(String what) {
        if (Thread.currentThread() != main) report("fault", what + " is used off the main thread");
    }

    public static void needSdk(int first, String what) {
        if (SDK < first) throw new LinkageError(what + " is newer than this Android");
    }

    /** A call to another process carries one megabyte at most, and a character takes two bytes. */
    public static void checkParcel(CharSequence text) {
        if (text.length() > 500_000) throw new RuntimeException("TransactionTooLargeException");
    }

    static void sendText(String text) {
        intent = new Intent(Intent.ACTION_SEND).setType("text/plain").putExtra(Intent.EXTRA_TEXT, text);
    }

    static void viewFile(String path) {
        intent = new Intent("android.intent.action.VIEW").setData(new Uri(path));
    }

    static void typeInDialog(String text) {
        AlertDialog.typeAndClose(text);
    }

    static void destroyActivity(String unused) {
        isDestroyed = true;
    }

    static void midnightIn(String seconds) {
        long day = 86_400_000, midnight = System.currentTimeMillis() + 1000 * Long.parseLong(seconds);
        TimeZone.setDefault(new SimpleTimeZone((int) -(midnight % day), "Rig"));
        report("tomorrow", String.valueOf(midnight / day));
    }
}
