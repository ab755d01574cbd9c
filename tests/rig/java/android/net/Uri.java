package android.net;

public record Uri(String path) implements android.os.Parcelable {}
