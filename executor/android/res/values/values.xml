<?xml version="1.0" encoding="utf-8"?>
<resources>
    <color name="sky">#3A2884</color>
    <!-- As a number, since older build tools cannot name the newest changes. -->
    <integer name="all_configuration_changes">0xD000FFFF</integer>

    <style name="EdgeToEdge" parent="@android:style/Theme.Material.NoActionBar">
        <item name="android:windowBackground">@color/sky</item>
        <item name="android:windowTranslucentStatus">true</item>
        <item name="android:windowTranslucentNavigation">true</item>
    </style>
    <style name="Game" parent="EdgeToEdge" />
</resources>
