<?xml version="1.0" encoding="utf-8"?>
<!-- scripts/android adds the version and the SDK levels. -->
<manifest xmlns:android="http://schemas.android.com/apk/res/android" package="org.blastbox.game">
    <uses-feature android:glEsVersion="0x00030000" android:required="true" />
    <!-- Only for a level server that the player or the build has named. -->
    <uses-permission android:name="android.permission.INTERNET" />

    <application
        android:appCategory="game"
        android:extractNativeLibs="true"
        android:hasCode="false"
        android:icon="@mipmap/launcher"
        android:label="Blastbox"
        android:theme="@style/Game"
        android:usesCleartextTraffic="true">

        <!-- A process can run only one activity, so there is one task, and the activity handles every
             change of configuration that the build tools can name. After any other, a new process resumes the game. -->
        <activity
            android:name="android.app.NativeActivity"
            android:configChanges="mcc|mnc|locale|touchscreen|keyboard|keyboardHidden|navigation|orientation|screenLayout|uiMode|screenSize|smallestScreenSize|density|layoutDirection|colorMode|fontScale"
            android:exported="true"
            android:launchMode="singleTask"
            android:screenOrientation="portrait">
            <meta-data android:name="android.app.lib_name" android:value="blastbox" />
            <intent-filter>
                <action android:name="android.intent.action.MAIN" />
                <category android:name="android.intent.category.LAUNCHER" />
            </intent-filter>
        </activity>
    </application>
</manifest>
