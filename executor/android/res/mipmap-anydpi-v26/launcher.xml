<?xml version="1.0" encoding="utf-8"?>
<adaptive-icon xmlns:android="http://schemas.android.com/apk/res/android">
    <background android:drawable="@color/sky" />
    <foreground>
        <!-- A launcher shows the middle two thirds. scripts/android copies the picture from data/art/icon.png. -->
        <inset android:drawable="@drawable/icon" android:inset="15%" />
    </foreground>
</adaptive-icon>
