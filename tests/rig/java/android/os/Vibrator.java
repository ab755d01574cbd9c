package android.os;

public class Vibrator {
    public boolean hasVibrator() { return true; }

    public void vibrate(VibrationEffect effect) { Rig.report("vibrate", String.valueOf(effect.milliseconds())); }
}
