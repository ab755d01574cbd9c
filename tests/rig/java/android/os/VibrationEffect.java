package android.os;

public record VibrationEffect(long milliseconds) {
    public static VibrationEffect createOneShot(long milliseconds, int amplitude) {
        if (milliseconds <= 0 || amplitude == 0 || amplitude < -1 || amplitude > 255) throw new IllegalArgumentException();
        return new VibrationEffect(milliseconds);
    }
}
