package android.view;

public class KeyCharacterMap {
    private static final int FULL = 4;

    public static int getDeadChar(int accent, int base) { return 0; }

    public int get(int code, int modifiers) { return 0; }

    public int getKeyboardType() { return FULL; }
}
