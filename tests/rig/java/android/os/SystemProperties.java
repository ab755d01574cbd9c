package android.os;

public class SystemProperties {
    public static String get(String name, String fallback) { return fallback; }
}
