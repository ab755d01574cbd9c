package android.animation;

public class ValueAnimator {
    public static boolean areAnimatorsEnabled() { return true; }
}
