<?xml version="1.0" encoding="utf-8"?>
<!-- scripts/android adds the version and the SDK levels. -->
<manifest xmlns:android="http://schemas.android.com/apk/res/android" package="org.blastbox.game">
    <!-- The engine draws into float buffers, which only OpenGL ES 3.2 is sure to have. -->
    <uses-feature android:glEsVersion="0x00030002" android:required="true" />
    <!-- Only for a level server that the player or the build has named. -->
    <uses-permission android:name="android.permission.INTERNET" />
    <uses-permission android:name="android.permission.VIBRATE" />

    <!-- With the callback on, which is the default from target SDK 36, the Back key never arrives. -->
    <application
        android:appCategory="game"
        android:enableOnBackInvokedCallback="false"
        android:extractNativeLibs="true"
        android:hasCode="false"
        android:icon="@mipmap/launcher"
        android:label="Blastbox"
        android:theme="@style/Game"
        android:usesCleartextTraffic="true">

        <!-- A process can start the game only once, so the activity handles every change of configuration.
             It is no single task, as native code is not told of a new intent: see src/inbox.rs. -->
        <activity
            android:name="android.app.NativeActivity"
            android:configChanges="@integer/all_configuration_changes"
            android:exported="true"
            android:screenOrientation="portrait"
            android:stateNotNeeded="true">
            <meta-data android:name="android.app.lib_name" android:value="blastbox" />
            <intent-filter>
                <action android:name="android.intent.action.MAIN" />
                <category android:name="android.intent.category.LAUNCHER" />
            </intent-filter>
            <!-- A share code, a link with one, or a backup. -->
            <intent-filter>
                <action android:name="android.intent.action.SEND" />
                <category android:name="android.intent.category.DEFAULT" />
                <data android:mimeType="text/plain" />
                <data android:mimeType="application/json" />
            </intent-filter>
            <intent-filter>
                <action android:name="android.intent.action.VIEW" />
                <category android:name="android.intent.category.DEFAULT" />
                <data android:scheme="content" android:mimeType="application/json" />
            </intent-filter>
        </activity>
    </application>
</manifest>
